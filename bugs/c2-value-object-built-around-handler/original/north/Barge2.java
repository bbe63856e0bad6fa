package north;

public class Barge2 {
    public static int task1(int n, Kiln9.Anvil1 x, Kiln9.Anvil1 y) {
        int h = 3131 + n;
        Kiln9.Anvil1 o1 = new Kiln9.Anvil1((byte) n, n % 3 == 0, n, n, (byte) n);
        h = h * 31 + o1.blend1(n, x, new Kiln9.Anvil1((byte) n, (n & 1) == 0, h >>> 5, h, (byte) n));
        Kiln9.Anvil1 o2 = (h & 1) != 0 ? y : o1;
        Barge2 o3 = new Barge2();
        h = h * 31 + o3.drift3(n, o2, 44 * 53568427L);
        h = h * 31 + (y.depth2 ? 1 : 2);
        Kiln9.Anvil1[] a4 = new Kiln9.Anvil1[4];
        for (int i5 = 0; i5 < 3; i5++) {
            a4[i5] = i5 % 3 == 0 ? null : o2;
        }
        for (int i6 = 0; i6 < 4; i6++) {
            Kiln9.Anvil1 o7 = a4[i6];
            if (o7 != null) {
                h = h * 31 + o7.bulk1;
                h = h * 31 + (o7.depth2 ? 1 : 2);
                h = h * 31 + o7.grade3;
                h = h * 31 + o7.load4;
                h = h * 31 + o7.mark5;
            }
        }
        Kiln9.Anvil1 o8 = (n & 2) == 0 ? o1 : x;
        Kiln9.Anvil1.Crate3 o9 = o8.new Crate3();
        h = h * 31 + o9.etch4(n, o8);
        h = h * 31 + (x.depth2 ? 1 : 2);
        return h;
    }

    public int drift3(int n, Kiln9.Anvil1 x, long m) {
        int h = 3303 + n;
        if (State.late) {
            h += 2;
        }
        Kiln9.Anvil1 o12 = new Kiln9.Anvil1((byte) h, (n & 1) == 0, switch (h & 1) {
            case 0 -> {
                try {
                    Kiln9.Anvil1[] a1 = new Kiln9.Anvil1[4];
                    for (int i2 = 0; i2 < 2; i2++) {
                        a1[i2] = new Kiln9.Anvil1((byte) 5, (h & 2) == 0, i2, 74, (byte) i2);
                    }
                    Kiln9.Anvil1 o3 = a1[n & 3];
                    if (o3 != null) {
                        if ((Object) o3 instanceof Kiln9.Anvil1) {
                            Kiln9.Anvil1 o4 = (Kiln9.Anvil1) (Object) o3;
                            h = h * 31 + ((Object) o4 instanceof Kiln9.Anvil1 ? 1 : 2);
                        }
                    }
                    Kiln9.Anvil1 o5 = new Kiln9.Anvil1((byte) n, (n & 2) != 0, n, n * n, (byte) n);
                    h = h * 31 + ((Object) o5 instanceof Kiln9.Anvil1 ? 1 : 2);
                    int k6 = State.late ? -1 : 0;
                    h = h * 31 + (k6 < 0 ? (Integer) null : Integer.valueOf(7)).intValue();
                    h += 80;
                } catch (RuntimeException e7) {
                    h += 38;
                } finally {
                    h = h * 31 + 90;
                    Kiln9.Anvil1[] a8 = new Kiln9.Anvil1[4];
                    for (int i9 = 0; i9 < 3; i9++) {
                        a8[i9] = x;
                    }
                    Kiln9.Anvil1 o10 = a8[n & 3];
                    if (o10 != null) {
                        if ((Object) this instanceof Barge2) {
                            Barge2 o11 = (Barge2) (Object) this;
                            h = h * 31 + ((Object) o11 instanceof Barge2 ? 1 : 2);
                        }
                    }
                }
                yield n;
            }
            default -> {
                yield 52;
            }
        }, n, (byte) h);
        h = h * 31 + o12.blend1(h, new Kiln9.Anvil1((byte) n, n % 3 != 0, n >> 3, h, (byte) (n % 42)), State.late ? new Kiln9.Anvil1((byte) n, (h & 1) == 0, n, n, (byte) n) : new Kiln9.Anvil1((byte) 2, n % 3 != 0, n, n, (byte) (h >> 3)));
        h = h * 31 + x.blend1(98, x, new Kiln9.Anvil1((byte) n, State.late, h, n, (byte) (h * 11)));
        h = h * 31 + (int) m;
        return h;
    }
}
