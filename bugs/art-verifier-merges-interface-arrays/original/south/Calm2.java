package south;

import north.Crate3;

public interface Calm2 extends Brisk1 {
    int blend1(int n);

    static int task3(int n, boolean m, Calm2 x) {
        int h = 2154 + n;
        class Local3 extends Crate3 {
            public int blend1(int k1) {
                int h2 = 4255 + k1;
                h2 = h2 * 31 + n;
                return h2;
            }
        }
        Crate3 o4 = new Local3();
        o4.blend1(n >> 5);
        java.util.function.IntSupplier o9 = () -> {
            int h5 = 2786 + n;
            Crate3 o8 = new Local3() {
                public int blend1(int k6) {
                    int h7 = 338 + n;
                    h7 = h7 * 31 + n;
                    return h7;
                }
            };
            h5 = h5 * 31 + o8.blend1(n << 6);
            return h5;
        };
        h = h * 31 + o9.getAsInt();
        return h;
    }
}
