package north;

import south.Dial4;

public class Easel5 {
    public static int task2(int n, String x) {
        int h = 9628 + n;
        new Crate3().blend1();
        Dial4<Anvil1> o1 = new Dial4<Anvil1>();
        Firm4 o2 = new Flask6();
        h = h * 31 + o2.blend1();
        Flask6 o3 = new Flask6();
        o3.blend1();
        Brisk1 o4 = new Flask6();
        h = h * 31 + o4.blend1();
        java.util.function.IntSupplier o9 = () -> {
            int h5 = 2832 + n;
            h5 = h5 * 31 + n;
            byte k6 = (byte) n;
            for (long i7 = 9223372036854775794L; i7 < 9223372036854775807L; i7++) {
                for (int i8 = 0; i8 < ((int) i7 & 3); i8++) {
                    k6 += i7 * 2 + 1;
                }
            }
            h5 = h5 * 31 + k6;
            h5 = h5 * 31 + n;
            return h5;
        };
        h = h * 31 + o9.getAsInt();
        h = h * 31 + o1.carve2(n, new Anvil1());
        return h;
    }
}
