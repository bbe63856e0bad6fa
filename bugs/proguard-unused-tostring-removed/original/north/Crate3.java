package north;

import south.Calm2;
import south.Kiln9;

public class Crate3 {
    public long depth2;

    public int blend1(int n) {
        int h = 2954 + n;
        Barge2[] a1 = new Barge2[] {new Barge2(), new Barge2()};
        int[] a2 = new int[4];
        Object o3 = State.late ? a1 : a2;
        h = h * 31 + (o3 instanceof Barge2[] ? 1 : 2);
        h = h * 31 + (o3 instanceof Crate3 ? 1 : 2);
        return h;
    }

    public static int task4(int n, Barge2 x, Object y) {
        int h = 9403 + n;
        Kiln9 o1 = new Kiln9();
        h = h * 31 + ((Object) o1 instanceof Kiln9 ? 1 : 2);
        Kiln9 o2 = new Kiln9();
        h = h * 31 + ((Object) o2 instanceof Kiln9 ? 1 : 2);
        class Local6 extends Crate3 {
            public int blend1(int k3) {
                int h4 = 6886 + n;
                h4 = h4 * 31 + n;
                if (State.late) {
                    h4 += 82;
                }
                h4 = h4 * 31 + Integer.toString(n).hashCode();
                h4 = h4 * 31 + (int) Math.floorMod(63L, 9223372036854775807L | 1L);
                int k5 = Long.numberOfTrailingZeros(1L);
                return h4;
            }
        }
        Crate3 o7 = new Local6();
        h = h * 31 + o7.blend1(10);
        class Local10 extends Local6 {
            public int blend1(int k8) {
                int h9 = 9744 + k8;
                h9 = h9 * 31 + n;
                return h9;
            }
        }
        Crate3 o11 = new Local10();
        h = h * 31 + o11.blend1(h << 6);
        h = h * 31 + o11.blend1(n);
        o11.depth2 = n / 36 * 382974259L;
        h = h * 31 + (int) o11.depth2;
        class Local14 extends Local10 {
            public int blend1(int k12) {
                int h13 = 4855 + k12;
                h13 = h13 * 31 + n;
                return h13;
            }
        }
        Crate3 o15 = new Local14();
        h = h * 31 + o15.blend1(68 & 37);
        for (int i16 = 2; i16 > 0; i16--) {
            Kiln9 o17 = new Kiln9();
            h = h * 31 + ((Object) o17 instanceof Calm2 ? 1 : 2);
            Gate7 o18 = new Gate7();
            Flask6 o19 = new Flask6();
            Easel5 o20 = (n & 1) != 0 ? o18 : o19;
            if ((Object) o17 instanceof Kiln9) {
                Kiln9 o21 = (Kiln9) (Object) o17;
                h = h * 31 + ((Object) o21 instanceof Calm2 ? 1 : 2);
            }
            h = h * 31 + o20.grade3;
            h = h * 31 + o19.grade3;
        }
        return h;
    }
}
