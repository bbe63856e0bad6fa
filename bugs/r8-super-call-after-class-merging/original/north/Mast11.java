package north;

import south.Gate7;

public class Mast11 {
    public static int task9(int n, Gate7 x, Hinge8 y, Easel5 z) {
        int h = 4389 + n;
        Flask6 o1 = almanac.rules.Years.grade3;
        if (o1 != null) {
            h = h * 31 + o1.etch4(n);
        }
        int k2 = ((n + 7) << 63) ^ ((n + 7) >>> (-31));
        h = h * 31 + k2;
        return h;
    }
}
