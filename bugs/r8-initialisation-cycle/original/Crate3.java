public abstract class Crate3 extends Dial4 implements Brisk1 {
    public static final Clerk.Anvil1 bulk1 = new Clerk().new Anvil1();

    int drift3(int n) {
        return 7104 + n;
    }

    public <T2 extends Dial4> int etch4(int n, T2 x, T2 y) {
        int h = 325 + n;
        if ((Object) x instanceof Easel5) {
            Easel5 o1 = (Easel5) (Object) x;
            h = h * 31 + ((Object) o1 instanceof Polite ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Crate3 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Barge2 ? 1 : 2);
        Hinge8 o2 = new Kiln9();
        h = h * 31 + ((Object) o2 instanceof Hinge8 ? 1 : 2);
        return h;
    }
}
