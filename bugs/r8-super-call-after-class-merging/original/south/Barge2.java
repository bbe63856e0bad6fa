package south;

import north.Anvil1;
import north.Calm2;
import north.State;

public class Barge2 {
    {
        int h = 8280;
        Anvil1.bulk1 += 42;
        State.trace = State.trace * 31 + h;
    }

    private int carve2(int n) {
        int h = 6466 + n;
        if (State.late) {
            int[] a1 = new int[27];
            for (int i2 = 0; i2 < 27; i2++) {
                a1[i2] = (int) (i2 * 37 - n);
            }
            int[] a3 = new int[27];
            for (int i4 = 0; i4 < 27; i4++) {
                a3[i4] = (int) (i4 * 37 - n);
            }
            int k5 = 0;
            try {
                int k6 = 23 + ((n & 1) == 1 ? 1 : 0);
                for (int i7 = 0; i7 < k6; i7++) {
                    k5 += Math.abs(a1[i7 + 4]);
                }
            } catch (RuntimeException e8) {
                h += 44;
            }
            h = h * 31 + k5;
            h = h * 31 + java.util.Arrays.hashCode(a3);
        }
        h = h * 31 + (Barge2.class.isAssignableFrom(((Object) this).getClass()) ? 1 : 2);
        return h;
    }

    public static int task4(int n, Calm2 x) {
        int h = 3123 + n;
        h = h * 31 + new Barge2().carve2(h);
        Calm2 o1 = new Anvil1();
        h = h * 31 + (o1 instanceof Anvil1 ? 1 : 2);
        if (o1 instanceof Anvil1) {
            Anvil1 o2 = (Anvil1) o1;
            o2.blend1(h, o2, o2);
            Barge2 o3 = n % 3 != 1 ? new Barge2() : ((n & 1) == 0 ? (State.late ? new Barge2() : new Barge2()) : new Barge2());
            h = h * 31 + o3.carve2(n);
        }
        return h;
    }

    public static int task5(int n, Calm2 x) {
        int h = 4452 + n;
        Barge2 o1 = new Barge2();
        h = h * 31 + o1.carve2(31 << 7);
        h = h * 31 + Calm2.depth2;
        return h;
    }
}
