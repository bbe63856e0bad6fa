package north;

import south.Barge2;
import south.Brisk1;
import south.Crate3;
import south.Dial4;

public class Easel5 implements Brisk1 {
    public static int task2(int n, Crate3 x, Dial4 y) {
        int h = 7971 + n;
        Brisk1 o1 = new Easel5();
        h = h * 31 + o1.blend1(92, "cedar", "cedar");
        double k2 = ((double) n < (double) n ? (double) n : (double) n) - (double) n * (double) n;
        h = h * 31 + Double.hashCode(k2);
        int k3 = -2147483648;
        h = h * 31 + k3;
        long k4 = ((long) k2 * 9223372036854775807L) ^ (long) k3;
        h = h * 31 + Long.hashCode(k4);
        Barge2 o5 = new Dial4();
        for (int i6 = 0; i6 < (n & 3) + 1; i6++) {
            int k7 = (int) (byte) i6;
            h = h * 31 + k7;
            int k8 = ((int) k7 | (int) k7) | 32767;
            h = h * 31 + k8;
        }
        return h;
    }
}
