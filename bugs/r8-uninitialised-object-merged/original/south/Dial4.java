package south;

import north.Crate3;

public class Dial4 extends Crate3 implements Dense3 {
    public int drift3(int n) {
        int h = 5554 + n;
        h = h * 31 + super.drift3(n);
        char[] a1 = new char[39];
        for (int i2 = 0; i2 < 39; i2++) {
            a1[i2] = (char) (i2 * (-1640531527) - n);
        }
        char[] a3 = new char[39];
        for (int i4 = 0; i4 < 39; i4++) {
            a3[i4] = (char) (i4 * 9973 - n);
        }
        int k5 = 0;
        for (int i6 = 0; i6 < a1.length - 4; i6 += 2) {
            a3[i6] = (char) Math.abs(a1[i6 + 4]);
        }
        h = h * 31 + k5;
        h = h * 31 + java.util.Arrays.hashCode(a3);
        return h;
    }

    public static int task4(int n, Crate3 x, Easel5 y, Dial4[] z) {
        int h = 2711 + n;
        h = h * 31 + new Easel5().drift3(82);
        StringBuilder o1 = new StringBuilder("ash tree");
        o1.append((char) 77);
        if ((n & 1) == 0) {
            o1.append((Object) null);
        }
        h = h * 31 + String.valueOf(o1).hashCode();
        return h;
    }
}
