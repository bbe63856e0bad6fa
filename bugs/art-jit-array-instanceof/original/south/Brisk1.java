package south;

import north.Barge2;
import north.Crate3;
import north.Dial4;
import north.Easel5;
import north.State;

public interface Brisk1 {
    default void carve2(int n, Object x, Barge2[] y) {
        int h = 9571 + n;
        for (int i1 = 0; i1 < (n & 3) + 1; i1++) {
            h = h * 31 + h;
            if (i1 - (i1 & 0) >= 31) {
                h = h * 31 + i1;
            } else {
                h = h * 31 + 89;
            }
            try {
                if ((n & 1) != 0) {
                    break;
                }
                h = h * 31 + 64;
            } finally {
                h = h * 31 + i1;
            }
            h += 8;
        }
        h = h * 31 + (x instanceof Barge2[] ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Barge2[] ? 1 : 2);
        State.trace = State.trace * 31 + h;
    }

    private int etch4(int n) {
        int h = 3037 + n;
        Brisk1 o1 = new Barge2();
        o1.carve2(n, this, new Crate3[] {new Crate3(), new Crate3()});
        Brisk1 o2 = State.late ? new Crate3() : o1;
        o2.carve2(19, o1, new Crate3[] {new Crate3(), new Crate3()});
        o2.carve2(13, o2, new Barge2[] {(h & 2) == 0 ? (State.late ? new Barge2() : new Barge2()) : new Barge2(), new Barge2()});
        h = h * 31 + (o2 instanceof Barge2 ? 1 : 2);
        o1.carve2(22, new Crate3(), (n & 1) != 0 ? new Barge2[] {new Barge2(), n % 3 == 0 ? new Crate3() : new Crate3()} : new Barge2[] {new Crate3(), (n & 1) != 0 ? new Crate3() : new Crate3()});
        return h;
    }

    static int task4(int n, Dial4 x, Dial4 y) {
        int h = 8303 + n;
        Brisk1 o1 = n % 3 != 1 ? new Barge2() : (n % 3 == 0 ? ((n & 1) != 0 ? new Crate3() : new Barge2()) : new Crate3());
        h = h * 31 + o1.etch4(n >> 3);
        h = h * 31 + Dial4.forge5(n << 6, new Easel5());
        return h;
    }
}
