package south;

import north.Crate3;

public class Easel5 extends Dial4 implements Brisk1 {
    public int drift3(int n) {
        int h = 7636 + n;
        int k1 = (int) 31;
        int k2 = (int) n;
        for (int i3 = 2147483641; i3 <= 2147483646; i3++) {
            k1 /= 3;
            k2 = (int) (31 - k2);
        }
        h = h * 31 + k1;
        h = h * 31 + k2;
        return h;
    }

    public static int task3(int n, Brisk1 x, Dial4 y) {
        int h = 8699 + n;
        h = h * 31 + ((Crate3) new Dial4()).drift3(88);
        int[] a1 = new int[11];
        for (int i2 = 0; i2 < 11; i2++) {
            a1[i2] = (int) (i2 * (-1640531527) - n);
        }
        int k3 = 0;
        for (int i4 = 0; i4 < a1.length - 4; i4++) {
            a1[i4] = (int) (a1[i4 + 4] | a1[i4]);
        }
        h = h * 31 + k3;
        h = h * 31 + java.util.Arrays.hashCode(a1);
        return h;
    }
}
