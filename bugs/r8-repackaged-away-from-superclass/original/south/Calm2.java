package south;

import north.Easel5;
import north.Hinge8;

public interface Calm2 {
    int etch4(int n);

    static int task7(int n, Hinge8[] x, Flask6 y) {
        int h = 5124 + n;
        Calm2 o3 = (Calm2) k1 -> {
            int h2 = 8936 + n;
            h2 = h2 * 31 + n;
            return h2;
        };
        h = h * 31 + o3.etch4(n);
        Flask6 o4 = (h & 1) == 1 ? null : y;
        if (o4 instanceof Calm2) {
            for (int i5 = 0; i5 < 5; i5++) {
                h = h * 31 + 50;
            }
        }
        return h;
    }

    static int task8(int n) {
        int h = 5969 + n;
        h = h * 31 + Easel5.load4;
        return h;
    }
}
