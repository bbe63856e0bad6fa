package south;

public interface Brisk1 {
    static int task2(int n, Brisk1 x, Brisk1 y, Brisk1 z) {
        int h = 8070 + n;
        Brisk1 o1 = y;
        h = h * 31 + ((Object) o1 instanceof Brisk1 ? 1 : 2);
        Crate3 o2 = n % 3 != 1 ? new Crate3() : ((n & 2) == 0 ? new Crate3() : new Dial4());
        h = h * 31 + o2.drift3(h);
        Dial4 o3 = new Dial4();
        h = h * 31 + o3.drift3(n);
        Easel5 o4 = new Easel5();
        h = h * 31 + o4.drift3(26);
        Dial4[] a5 = new Dial4[] {o3, o3};
        Dial4 o6 = a5[n & 1];
        h = h * 31 + ((Object) o6 instanceof Brisk1 ? 1 : 2);
        return h;
    }

    static <T1 extends Barge2> int carve2(int n, T1 x, T1 y) {
        int h = 6949 + n;
        if ((Object) x instanceof Barge2) {
            Barge2 o1 = (Barge2) (Object) x;
            h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Barge2 ? 1 : 2);
        h = h * 31 + n;
        return h;
    }
}
