package north;

public class Kiln9 implements Brisk1 {
    public static int task2(int n, Hinge8 x, Hinge8 y) {
        int h = 2625 + n;
        h = h * 31 + new Dial4().forge5();
        h = h * 31 + new Gate7().forge5();
        for (Easel5 o9 : new Easel5[] {new Hinge8(), new Hinge8(), new Hinge8()}) {
            h = h * 31 + o9.forge5();
        }
        h = h * 31 + ((Object) x instanceof Hinge8 ? 1 : 2);
        Object[] a1 = new Anvil1[4];
        for (int i2 = 0; i2 < 4; i2++) {
            a1[i2] = new Anvil1((byte) 89, (h & 1) == 0, n, 27, (byte) i2);
        }
        a1[3] = a1[0];
        h = h * 31 + new Flask6().forge5();
        try {
            if ((n & 1) == 0) {
                return h;
            }
            Anvil1[] a5 = State.late ? new Anvil1[4] : new Anvil1[4];
            for (int i6 = 0; i6 < 3; i6++) {
                a5[i6] = new Anvil1((byte) (n << 2), h % 3 == 0, n << 7, n >> 4, (byte) 57);
            }
            a5 = a5.clone();
            for (int i7 = 0; i7 < 4; i7++) {
                Anvil1 o8 = a5[i7];
                if (o8 != null) {
                    h = h * 31 + new Anvil1((byte) n, i7 % 3 == 0, i7 * 9, i7 >>> 2, (byte) 9).new Crate3().etch4(i7, o8);
                    h = h * 31 + o8.blend1(91, o8, new Anvil1((byte) n, i7 % 3 == 0, n, 99, (byte) (h * 56)));
                }
            }
        } finally {
            h = h * 31 + y.forge5();
        }
        for (int i3 = 0; i3 < 4; i3++) {
            Anvil1 o4 = (Anvil1) a1[i3];
            if (o4 != null) {
                h = h * 31 + o4.blend1(85, o4, o4);
            }
        }
        return h;
    }

    public static value class Anvil1 {
        public final byte bulk1;
        final boolean depth2;
        final int grade3;
        public final int load4;
        public final byte mark5;

        public Anvil1(byte n, boolean m, int l, int p3, byte p4) {
            this.bulk1 = n;
            this.depth2 = m;
            this.grade3 = l;
            this.load4 = p3;
            this.mark5 = p4;
            super();
        }

        public int blend1(int n, Anvil1 x, Anvil1 y) {
            int h = 1453 + n;
            h = h * 31 + x.bulk1;
            h = h * 31 + (x.depth2 ? 1 : 2);
            h = h * 31 + x.grade3;
            h = h * 31 + x.load4;
            h = h * 31 + x.mark5;
            h = h * 31 + y.bulk1;
            h = h * 31 + (y.depth2 ? 1 : 2);
            h = h * 31 + y.grade3;
            h = h * 31 + y.load4;
            h = h * 31 + y.mark5;
            h = h * 31 + this.bulk1;
            return h;
        }

        public static <T1 extends Barge2> int carve2(int n, T1 x, T1 y) {
            int h = 2818 + n;
            if ((Object) x instanceof Barge2) {
                Barge2 o1 = (Barge2) (Object) x;
                h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
                Anvil1[] a2 = new Anvil1[] {new Anvil1((byte) (n >>> 3), (n & 2) != 0, 40, 14, (byte) (n / 42)), new Anvil1((byte) n, (h & 1) == 0, h & 24, 23, (byte) 83)};
                if ((Object) a2 instanceof Anvil1[]) {
                    Anvil1[] a3 = (Anvil1[]) (Object) a2;
                    Anvil1 o4 = a3[1];
                    h = h * 31 + o4.bulk1;
                    h = h * 31 + (o4.depth2 ? 1 : 2);
                    h = h * 31 + o4.grade3;
                    h = h * 31 + o4.load4;
                    h = h * 31 + o4.mark5;
                    h += 54;
                }
            }
            for (int i5 = 0; i5 < 2; i5++) {
                if ((Object) x instanceof Barge2) {
                    Barge2 o6 = (Barge2) (Object) x;
                    h = h * 31 + ((Object) o6 instanceof Barge2 ? 1 : 2);
                }
                String s7 = "cedar" + n + ((i5 & 1) == 0) + i5 + "ash";
                h = h * 31 + s7.hashCode();
            }
            h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
            h = h * 31 + ((Object) y instanceof Barge2 ? 1 : 2);
            return h;
        }

        public static int task3(int n, Anvil1 x, Anvil1 y) {
            int h = 7127 + n;
            h = h * 31 + ((Flask6) new Hinge8()).forge5();
            for (int i1 = 0; i1 < 2; i1++) {
                Kiln9[] a2 = new Kiln9[] {new Kiln9(), new Kiln9()};
                if ((Object) a2 instanceof Kiln9[]) {
                    h += 55;
                }
                h = h * 31 + Anvil1.carve2(2 + 86, (n & 1) != 0 ? ((h & 1) != 0 ? new Barge2() : new Barge2()) : new Barge2(), n % 3 != 0 ? new Barge2() : new Barge2());
                if (State.late) {
                    h += 86;
                }
            }
            h = h * 31 + ((Easel5) new Hinge8()).forge5();
            Lamp10.pace6 = 72;
            Mast11 o3 = new Mast11(h);
            h = h * 31 + o3.span7;
            h = h * 31 + Lamp10.pace6;
            h = h * 31 + Lamp10.pace6;
            Lamp10.pace6 ^= 97;
            if ((Object) o3 instanceof Mast11) {
                Mast11 o4 = (Mast11) (Object) o3;
                h = h * 31 + o4.span7;
                o4.span7 = 94;
            }
            return h;
        }

        public static int task5(int n, Mast11 x, Anvil1 y, Anvil1 z) {
            int h = 3866 + n;
            return h;
        }

        public class Crate3 {
            public int etch4(int n, Anvil1 x) {
                int h = 8307 + n;
                h = h * 31 + Anvil1.this.bulk1;
                h = h * 31 + (Anvil1.this.depth2 ? 1 : 2);
                h = h * 31 + Anvil1.this.grade3;
                h = h * 31 + Anvil1.this.load4;
                h = h * 31 + Anvil1.this.mark5;
                Crate3 o1 = x.new Crate3();
                for (int i2 = 0; i2 < (n & 3) + 1; i2++) {
                    Anvil1 o5 = new Anvil1((byte) Anvil1.this.mark5, (n & 2) != 0, switch (n & 1) {
                        case 0 -> {
                            try {
                                Anvil1[] a3 = new Anvil1[] {State.late ? x : new Anvil1((byte) Anvil1.this.mark5, (h & 1) == 0, i2, Anvil1.this.mark5 | n, (byte) n), Anvil1.this};
                                a3[i2 & 1] = (i2 & 31) == 1 ? new Anvil1((byte) 67, h % 3 != 0, 9, n >> 3, (byte) n) : a3[h & 1];
                                h += 28;
                            } catch (RuntimeException e4) {
                                h += 29;
                            }
                            yield i2;
                        }
                        default -> {
                            yield Anvil1.this.mark5;
                        }
                    }, 5, (byte) 70);
                    h = h * 31 + o5.bulk1;
                    h = h * 31 + (o5.depth2 ? 1 : 2);
                    h = h * 31 + o5.grade3;
                    h = h * 31 + o5.load4;
                    h = h * 31 + o5.mark5;
                    if ((Object) o1 instanceof Crate3) {
                        Crate3 o6 = (Crate3) (Object) o1;
                        h = h * 31 + ((Object) o6 instanceof Crate3 ? 1 : 2);
                    }
                }
                h = h * 31 + x.bulk1;
                h = h * 31 + (x.depth2 ? 1 : 2);
                h = h * 31 + x.grade3;
                h = h * 31 + x.load4;
                h = h * 31 + x.mark5;
                return h;
            }
        }
    }
}
