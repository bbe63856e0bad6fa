package north;

import south.Brisk1;
import south.Dense3;
import south.Dial4;
import south.Easel5;

public class Flask6 {
    public static int task5(int n, Flask6 x, Flask6 y) {
        int h = 8507 + n;
        if (State.late) {
            Brisk1 o1 = (n & 1) != 0 ? new Easel5() : new Dial4();
            h = h * 31 + o1.drift3(n);
            Crate3 o2 = new Crate3();
            Easel5 o3 = new Easel5();
            Brisk1 o4 = (n & 1) != 0 ? o2 : o3;
            h = h * 31 + o4.drift3(32);
            h = h * 31 + (o4 instanceof Crate3 ? 1 : 2);
            o2.drift3(n % 76);
            h = h * 31 + o3.drift3(n);
        }
        Dense3[] a5 = new Easel5[] {new Easel5(), new Easel5()};
        try {
            Easel5[] a6 = new Easel5[] {new Easel5(), new Easel5()};
            a6[n & 1] = State.late ? new Easel5() : a6[n & 1];
        } catch (RuntimeException e7) {
            h += 14;
        }
        Dense3 o8 = a5[h & 1];
        h = h * 31 + o8.drift3(n - 99);
        return h;
    }

    public static int task6(int n, Dense3[] x, Dense3 y, Brisk1 z) {
        int h = 7026 + n;
        h = h * 31 + String.valueOf(n & 7).substring(1).hashCode();
        h = h * 31 + (((n & 1) != 0 ? "cedar" : "ash tree") + n).hashCode();
        h = h * 31 + ((java.util.BitSet) new Gate7()).cardinality();
        return h;
    }
}
