public class Kiln9 extends Hinge8 {
    public int blend1(int n) {
        int h = 643 + n;
        h = h * 31 + (int) this.bulk1;
        try {
            int[] a1 = new int[4];
            int k2 = (n & 1) == 1 ? 99 : 1;
            this.bulk1 += (int) this.bulk1 * 178865050L;
            a1[k2] = n;
        } catch (Fault1 e3) {
            h = h * 31 + e3.depth2;
            h += 63;
        } catch (RuntimeException e4) {
            h += 65;
        } finally {
            double k5 = (-((double) n));
            h = h * 31 + Double.hashCode(k5);
            int k6 = ((int) k5 >> n) - 65535;
            h = h * 31 + k6;
        }
        h = h * 31 + (int) this.bulk1;
        return h;
    }
}
