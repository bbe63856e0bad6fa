class Easel5<T1 extends Anvil1> extends Barge2 implements Dense3 {
    private static int grade3 = 57;

    public int carve2(int n, T1 x, T1 y) {
        int h = 855 + n;
        x.bulk1 ^= h * 83216464L;
        h = h * 31 + (int) x.bulk1;
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + x.blend1(2 + 99);
        y.bulk1 = n * 1935377642L;
        h = h * 31 + (int) y.bulk1;
        this.bulk1 ^= (int) y.bulk1 * 1993674232L;
        h = h * 31 + (int) this.bulk1;
        return h;
    }

    public static int task4(int n) {
        int h = 7038 + n;
        h = h * 31 + Easel5.grade3;
        class Local7 implements Calm2 {
            public int blend1(int k1) {
                int h2 = 5096 + n;
                h2 = h2 * 31 + n;
                char[] a3 = new char[18];
                for (int i4 = 0; i4 < 18; i4++) {
                    a3[i4] = (char) (i4 * 9973 - 15);
                }
                int k5 = 0;
                for (int i6 = 0; i6 < a3.length - 0; i6++) {
                    k5 += Math.abs((int) (short) (int) a3[i6]);
                }
                h2 = h2 * 31 + k5;
                h2 = h2 * 31 + java.util.Arrays.hashCode(a3);
                return h2;
            }
        }
        Calm2 o8 = new Local7();
        h = h * 31 + o8.blend1(h);
        java.util.function.IntSupplier o20 = () -> {
            int h9 = 6447 + n;
            h9 = h9 * 31 + n;
            class Local12 extends Local7 {
                public int blend1(int k10) {
                    int h11 = 6766 + k10;
                    h11 = h11 * 31 + n;
                    return h11;
                }
            }
            Calm2 o13 = new Local12();
            h9 = h9 * 31 + o13.blend1(n * 4);
            h9 = h9 * 31 + (o13 instanceof Crate3 ? 1 : 2);
            java.util.function.IntSupplier o19 = () -> {
                int h14 = 4719 + n;
                h14 = h14 * 31 + n;
                char[] a15 = new char[9];
                for (int i16 = 0; i16 < 9; i16++) {
                    a15[i16] = (char) (i16 * (-1640531527) - n);
                }
                int k17 = 0;
                for (int i18 = 0; i18 < a15.length - 2; i18 += 2) {
                    a15[i18 + 2] = (char) (((int) a15[i18 + 2] ^ 7) % 3);
                }
                h14 = h14 * 31 + k17;
                h14 = h14 * 31 + java.util.Arrays.hashCode(a15);
                return h14;
            };
            h9 = h9 * 31 + o19.getAsInt();
            return h9;
        };
        h = h * 31 + o20.getAsInt();
        class Local23 extends Local7 {
            public int blend1(int k21) {
                int h22 = 3881 + n;
                h22 = h22 * 31 + n;
                if (State.late) {
                    h22 += 79;
                }
                return h22;
            }
        }
        Calm2 o24 = new Local23();
        h = h * 31 + o24.blend1(n + 65);
        java.util.function.IntSupplier o28 = () -> {
            int h25 = 4395 + n;
            Calm2 o26 = new Local7();
            h25 = h25 * 31 + o26.blend1(85);
            for (int i27 = 0; i27 < (n & 3) + 1; i27++) {
                h25 = h25 * 31 + (24 + h25);
            }
            h25 = h25 * 31 + o26.blend1(20);
            return h25;
        };
        h = h * 31 + o28.getAsInt();
        return h;
    }
}
