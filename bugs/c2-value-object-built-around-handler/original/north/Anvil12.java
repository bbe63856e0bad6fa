package north;

public class Anvil12 {
    public static int task4(int n, Mast11 x, Mast11 y) {
        int h = 4222 + n;
        Brisk1 o1 = new Kiln9();
        h = h * 31 + o1.grind6(24);
        if (State.late) {
            Kiln9.Anvil1[] a2 = new Kiln9.Anvil1[4];
            for (int i3 = 0; i3 < 3; i3++) {
                a2[i3] = new Kiln9.Anvil1((byte) i3, i3 % 3 == 0, i3 * 39, n, (byte) n);
            }
            System.arraycopy(a2, 0, a2, 1, 2);
            Kiln9.Anvil1 o4 = a2[h & 3];
            if (o4 != null) {
                if ((Object) o1 instanceof Brisk1) {
                    Brisk1 o5 = (Brisk1) (Object) o1;
                    h = h * 31 + (o5 instanceof Kiln9 ? 1 : 2);
                }
                h = h * 31 + o4.grade3;
            }
            Kiln9.Anvil1 o6 = new Kiln9.Anvil1((byte) 36, (h & 1) != 0, 53, n, (byte) (n << 7));
            h = h * 31 + o6.bulk1;
            h = h * 31 + (o6.depth2 ? 1 : 2);
            h = h * 31 + o6.grade3;
            h = h * 31 + o6.load4;
            h = h * 31 + o6.mark5;
        }
        h = h * 31 + o1.grind6(n | h);
        Lamp10 o7 = new Lamp10();
        o7.tint8 = n - n;
        Lamp10 o8 = new Lamp10();
        Lamp10 o9 = new Lamp10();
        Lamp10 o10 = n % 3 != 0 ? o8 : o9;
        for (int i11 = 0; i11 < 2; i11++) {
            Lamp10.pace6 = i11;
            Lamp10.pace6 = i11;
            h = h * 31 + Lamp10.pace6;
            int[] a12 = new int[4];
            a12[0] += switch (i11 & 1) {
                case 0 -> {
                    try {
                        Kiln9.Anvil1[] a13 = new Kiln9.Anvil1[] {new Kiln9.Anvil1((byte) (n * 73), State.late, i11 * 12, h, (byte) (n & 49)), new Kiln9.Anvil1((byte) Lamp10.pace6, (n & 1) == 0, Lamp10.pace6, h, (byte) (h + 30))};
                        a13[n & 1] = State.late ? new Kiln9.Anvil1((byte) 73, n % 3 == 0, i11, Lamp10.pace6, (byte) (i11 | Lamp10.pace6)) : a13[i11 & 1];
                        h += 96;
                    } catch (RuntimeException e14) {
                        h += 26;
                    }
                    yield i11 * 92;
                }
                default -> {
                    yield Lamp10.pace6;
                }
            };
            h = h * 31 + a12[0];
            h = h * 31 + Lamp10.pace6;
            Lamp10.pace6 ^= 53;
            h = h * 31 + Lamp10.pace6;
        }
        h = h * 31 + o8.tint8;
        h = h * 31 + o9.tint8;
        h = h * 31 + o7.tint8;
        return h;
    }
}
