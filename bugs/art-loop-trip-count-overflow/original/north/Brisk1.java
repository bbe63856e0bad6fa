package north;

public interface Brisk1 {
    default int blend1(int n, String x, String y) {
        int h = 2894 + n;
        long k1 = (long) n + (((long) n << 16) + ((long) n >>> 48));
        h = h * 31 + Long.hashCode(k1);
        double k2 = (double) (int) (double) n <= (double) k1 ? (double) (int) (double) n : (double) k1 - Double.NEGATIVE_INFINITY;
        h = h * 31 + Double.hashCode(k2);
        long k3 = Math.abs((long) h);
        h = h * 31 + Long.hashCode(k3);
        h = h * 31 + x.hashCode();
        h = h * 31 + y.hashCode();
        return h;
    }

    static int task2(int n, Brisk1 x, Brisk1 y, Brisk1 z) {
        int h = 4331 + n;
        Brisk1 o1 = y;
        h = h * 31 + o1.blend1(n, "cedar", "elm");
        java.util.function.IntSupplier o9 = () -> {
            int h2 = 6000 + n;
            h2 = h2 * 31 + n;
            char[] a3 = new char[18];
            for (int i4 = 0; i4 < 18; i4++) {
                a3[i4] = (char) (i4 * 37 - n);
            }
            char[] a5 = new char[18];
            for (int i6 = 0; i6 < 18; i6++) {
                a5[i6] = (char) (i6 * 9973 - (h2 ^ 66));
            }
            int k7 = 0;
            for (int i8 = 0; i8 < a3.length - 4; i8++) {
                a5[i8 + 4] = (char) (-((int) a5[i8 + 4] + (int) a5[i8 + 4]));
            }
            h2 = h2 * 31 + k7;
            h2 = h2 * 31 + java.util.Arrays.hashCode(a5);
            return h2;
        };
        h = h * 31 + o9.getAsInt();
        int k10 = (int) 0;
        int k11 = (int) 128;
        for (int i12 = 2147483647; i12 > -1757032073; i12 -= 390451572) {
            k10 += 31;
            k11 >>= 7;
        }
        h = h * 31 + k10;
        h = h * 31 + k11;
        int[] a13 = new int[38];
        for (int i14 = 0; i14 < 38; i14++) {
            a13[i14] = (int) (i14 * 9973 - (52 >> 2));
        }
        int[] a15 = new int[38];
        for (int i16 = 0; i16 < 38; i16++) {
            a15[i16] = (int) (i16 * (-1640531527) - n);
        }
        int k17 = 0;
        for (int i18 = 0; i18 < a13.length - 2; i18++) {
            a15[i18] = (int) Math.abs(a13[i18 + 2]);
        }
        h = h * 31 + k17;
        h = h * 31 + java.util.Arrays.hashCode(a15);
        return h;
    }
}
