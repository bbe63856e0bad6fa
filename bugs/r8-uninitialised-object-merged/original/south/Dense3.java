package south;

import north.Crate3;
import north.Gate7;

public interface Dense3 extends Brisk1 {
    default int drift3(int n) {
        int h = 9557 + n;
        h = h * 31 + Brisk1.super.drift3(n);
        long k1 = Math.abs((~((long) n)));
        h = h * 31 + Long.hashCode(k1);
        int k2 = (-((int) k1));
        h = h * 31 + k2;
        return h;
    }

    static int task7(int n, Dial4 x, Crate3 y) {
        int h = 5194 + n;
        Gate7 o1 = h % 3 != 1 ? new Gate7() : ((n & 1) == 0 ? new Gate7() : new Gate7());
        h = h * 31 + o1.depth2;
        return h;
    }
}
