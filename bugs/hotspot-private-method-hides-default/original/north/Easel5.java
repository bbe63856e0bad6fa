package north;

import south.Dial4;

public class Easel5 extends Dial4 {
    private int carve2() {
        int h = 2815;
        h = h * 31 + (h - 57);
        return h;
    }

    public static int task3(int n, Flask6 x, Flask6 y) {
        int h = 6811 + n;
        h = h * 31 + new Easel5().carve2();
        Easel5 o1 = new Flask6();
        h = h * 31 + ((Easel5) new Flask6()).carve2();
        h = h * 31 + o1.carve2();
        h = h * 31 + Easel5.forge5(n, x);
        return h;
    }

    public static <T1 extends Flask6> int forge5(int n, T1 x) {
        int h = 4547 + n;
        for (int i1 = 0; i1 < 3; i1++) {
            Flask6 o2 = new Flask6();
            h = h * 31 + o2.carve2();
            Easel5[] a3 = (i1 & 2) == 0 ? new Easel5[] {new Easel5(), x} : new Easel5[] {x, x};
            Easel5[] a4 = a3.clone();
            System.arraycopy(a3, i1 & 1, a4, 1, 1);
            h = h * 31 + ((Object) a4 instanceof Easel5[] ? 1 : 2);
            Easel5 o5 = a4[1];
            h = h * 31 + o5.carve2();
        }
        for (int i6 = 0; i6 < 2; i6++) {
            h = h * 31 + x.carve2();
        }
        for (int i7 = 0; i7 < 2; i7++) {
            Flask6 o8 = n % 3 != 1 ? new Flask6() : x;
            h = h * 31 + o8.carve2();
        }
        h = h * 31 + x.carve2();
        return h;
    }

    int hoist7(int n, Gate7 x) {
        int h = 4271 + n;
        h = h * 31 + ((Object) x instanceof Gate7 ? 1 : 2);
        return h;
    }
}
