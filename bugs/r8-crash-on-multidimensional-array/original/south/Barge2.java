package south;

import north.Anvil1;

public class Barge2 extends Anvil1 implements Calm2 {
    class Gate7 extends Barge2 {
        public int carve2(Barge2[] x) {
            int h = 9156;
            h = h * 31 + Barge2.this.blend1();
            long k1 = (long) h;
            byte k2 = (byte) (h / 22);
            for (int i3 = 2147483647; i3 >= 2147483640; i3 -= 2) {
                for (int i4 = 0; i4 < ((int) i3 & 3); i4++) {
                    k1 = (long) (1L - k1);
                    k2 += 1073741824;
                }
            }
            h = h * 31 + Long.hashCode(k1);
            h = h * 31 + k2;
            h = h * 31 + ((Object) x instanceof Flask6[] ? 1 : 2);
            return h;
        }
    }
}
