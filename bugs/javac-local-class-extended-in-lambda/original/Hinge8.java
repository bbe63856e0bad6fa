public class Hinge8 extends Dial4 {
    public static <T2 extends Dial4 & Brisk1> T2 drift3(int n, T2 x) {
        int h = 3381 + n;
        h = h * 31 + ((Object) x instanceof Kiln9 ? 1 : 2);
        x.bulk1 += h * 1859865374L;
        h = h * 31 + (int) x.bulk1;
        State.trace = State.trace * 31 + h;
        return x;
    }
}
