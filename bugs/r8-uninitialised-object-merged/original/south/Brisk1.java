package south;

import north.Crate3;

public interface Brisk1 {
    default int drift3(int n) {
        int h = 2905 + n;
        int[] a1 = new int[13];
        for (int i2 = 0; i2 < 13; i2++) {
            a1[i2] = (int) (i2 * 1 - 61);
        }
        int[] a3 = new int[13];
        for (int i4 = 0; i4 < 13; i4++) {
            a3[i4] = (int) (i4 * 1 - n);
        }
        int k5 = 0;
        for (int i6 = 0; i6 < 13; i6++) {
            a3[i6] = (int) Math.max((int) a1[i6] << 2, (int) a1[i6] == (int) a1[i6] ? (int) a1[i6] : (int) a1[i6]);
        }
        h = h * 31 + k5;
        h = h * 31 + java.util.Arrays.hashCode(a3);
        return h;
    }

    static int task2(int n, Dial4 x) {
        int h = 8514 + n;
        h = h * 31 + new Dial4().drift3(44);
        int k1 = n - 82;
        h = h * 31 + k1;
        h = h * 31 + new Crate3().drift3(h << 7);
        return h;
    }
}
