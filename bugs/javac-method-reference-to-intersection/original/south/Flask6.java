package south;

import north.Calm2;

public class Flask6 extends Easel5 implements Calm2, Dense3, Keen5 {
    public int carve2() {
        int h = 6191;
        return h;
    }

    public static int task4(int n) {
        int h = 5090 + n;
        Crate3 o1 = new Crate3();
        o1.depth2 += n - 11;
        h = h * 31 + o1.depth2;
        return h;
    }

    public static <T2> int etch4(java.util.function.ToIntBiFunction<Integer, T2> x, T2 y, T2 z, boolean n) {
        return x.applyAsInt(7, n ? y : z);
    }

    public static int forge5(int n, Keen5 x) {
        int h = 3373 + n;
        h = h * 31 + (x instanceof Dial4 ? 1 : 2);
        return h;
    }
}
