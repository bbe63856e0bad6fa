package north;

class Easel5 extends Dial4 implements Calm2 {
    public int forge5(int n) {
        int h = 9815 + n;
        try {
            short[] a1 = new short[37];
            for (int i2 = 0; i2 < 37; i2++) {
                a1[i2] = (short) (i2 * 9973 - n);
            }
            int k3 = 0;
            try {
                int k4 = 37 + ((n & 1) == 1 ? 1 : 0);
                for (int i5 = 0; i5 < k4; i5 += 2) {
                    a1[i5] = (short) Math.abs(a1[i5]);
                }
            } catch (ClassCastException e6) {
                h += 53;
            } catch (RuntimeException e7) {
                h += 24;
            }
            h = h * 31 + k3;
            h = h * 31 + java.util.Arrays.hashCode(a1);
            int k8 = (h & 1) == 1 ? 99 : 1;
            h = h * 31 + a1[k8];
            h += 25;
        } catch (RuntimeException e9) {
            h += 22;
        }
        return h;
    }
}
