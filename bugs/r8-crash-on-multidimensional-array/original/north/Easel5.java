package north;

import south.Barge2;
import south.Dial4;

public class Easel5 implements Dense3 {
    public static int task2(int n, Dial4 x, Dial4 y) {
        int h = 9831 + n;
        h = h * 31 + new Barge2().blend1();
        h = h * 31 + new Dial4().blend1();
        h = h * 31 + y.blend1();
        byte k1 = (byte) (-1);
        long k2 = (long) n;
        for (long i3 = 9223372036854775797L; i3 <= 9223372036854775806L; i3 += 2) {
            for (int i4 = 0; i4 < ((int) i3 & 3); i4++) {
                k1 ^= 255;
                k2 += i3 * 9223372036854775807L + 4294967296L;
            }
        }
        h = h * 31 + k1;
        h = h * 31 + Long.hashCode(k2);
        return h;
    }
}
