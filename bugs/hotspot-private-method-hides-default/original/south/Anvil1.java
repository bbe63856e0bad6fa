package south;

class Anvil1 {
    public int bulk1 = 79;
    public static final Anvil1 depth2 = new Anvil1();

    public int blend1(int n) {
        int h = 5045 + n;
        if ((n & 1) != 0) {
            try {
                int[] a1 = new int[4];
                int k2 = (h & 1) == 1 ? 4 : 1;
                this.bulk1 ^= 58 * 72;
                a1[k2] ^= 84;
                this.bulk1 ^= 54;
            } catch (RuntimeException e3) {
                h += 13;
            }
            h = h * 31 + this.bulk1;
        } else {
            int[] a4 = new int[16];
            for (int i5 = 0; i5 < 16; i5++) {
                a4[i5] = (int) (i5 * 37 - n);
            }
            int k6 = 0;
            for (int i7 = 14 - 1; i7 > -1; i7--) {
                a4[i7 + 2] = (int) (int) (char) ((int) a4[i7] - (int) a4[i7 + 2]);
            }
            h = h * 31 + k6;
            h = h * 31 + java.util.Arrays.hashCode(a4);
        }
        h = h * 31 + this.bulk1;
        return h;
    }

    public int drift3(Crate3 x, String y) {
        int h = 7276;
        h = h * 31 + ((Object) x instanceof Crate3 ? 1 : 2);
        h = h * 31 + y.hashCode();
        Anvil1 o1 = Anvil1.depth2;
        if (o1 != null) {
            try {
                o1.bulk1 = 68 | 90;
                Anvil1 o2 = (Anvil1) (Object) o1;
                o1.bulk1 ^= 45;
            } catch (RuntimeException e3) {
                h += 41;
            }
            h = h * 31 + o1.bulk1;
        }
        return h;
    }
}
