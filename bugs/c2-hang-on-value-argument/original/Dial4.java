public class Dial4 {
    public static int task3(int n, Crate3 x) {
        int h = 9992 + n;
        if (State.late) {
            Brisk1 o1 = new Crate3(64, new Anvil1(h, h), (byte) 33, n, n);
            h = h * 31 + o1.blend1(n, new Anvil1(n, n), new Anvil1(60 << 5, n - n));
            Crate3 o2 = new Crate3(h, new Anvil1(n, h), (byte) n, 3, 17 >>> 3);
            h = h * 31 + o2.blend1(89, new Anvil1(60 / 62, n * h), new Anvil1(n, h | n));
        }
        Barge2 o3 = new Barge2();
        Crate3 o4 = new Crate3(54, new Anvil1(n, n), (byte) n, h, 87 >> 7);
        Brisk1 o5 = (n & 2) == 0 ? o3 : o4;
        h = h * 31 + x.tint8;
        Anvil1[] a6 = new Anvil1[] {new Anvil1(n, n), (n & 1) != 0 ? new Anvil1(n, x.tint8 >>> 1) : new Anvil1(n, n)};
        if ((Object) a6 instanceof Anvil1[]) {
            h += 10;
        }
        Brisk1 o7 = new Barge2();
        if ((Object) o4 instanceof Barge2) {
            Barge2 o8 = (Barge2) (Object) o4;
            h = h * 31 + o8.blend1(n, new Anvil1(n, x.tint8), new Anvil1(n ^ n, x.tint8));
            h = h * 31 + o8.blend1(36, new Anvil1(n, x.tint8), State.late ? new Anvil1(x.tint8, n) : new Anvil1(n, x.tint8));
            Barge2 o9 = new Barge2();
            Crate3 o10 = new Crate3(x.tint8 + n, new Anvil1(n, x.tint8), (byte) x.tint8, n, n);
            Brisk1 o11 = (n & 1) != 0 ? o9 : o10;
            if ((Object) o11 instanceof Brisk1) {
                Brisk1 o12 = (Brisk1) (Object) o11;
                h = h * 31 + o12.blend1(x.tint8, new Anvil1(x.tint8, 74 * 32), (h & 2) == 0 ? ((n & 2) == 0 ? new Anvil1(n, x.tint8) : new Anvil1(n, n)) : new Anvil1(x.tint8, h));
            }
            h = h * 31 + o9.blend1(96, new Anvil1(x.tint8, x.tint8 >>> 7), new Anvil1(x.tint8 << 4, x.tint8));
            h = h * 31 + o10.mark5;
            Anvil1 o13 = new Anvil1(n, o10.mark5);
            Anvil1 o14 = new Anvil1(27, o10.mark5);
            Anvil1 o15 = (n & 1) != 0 ? o13 : o14;
            Crate3 o16 = h % 3 != 1 ? new Crate3(n % 99, new Anvil1(57, n), (byte) n, h, n) : o4;
            h = h * 31 + o16.blend1(n, o15, new Anvil1(30, n));
            h = h * 31 + o13.depth2;
        }
        for (int i17 = (n & 3) + 1; i17 > 0; i17--) {
            Barge2 o18 = new Barge2();
            Brisk1 o19 = State.late ? o5 : o18;
            h = h * 31 + o19.blend1(7, new Anvil1(h, i17), new Anvil1(x.tint8, n));
            h = h * 31 + o5.blend1(x.tint8, (i17 & 1) != 0 ? (State.late ? new Anvil1(x.tint8, 72 * 87) : new Anvil1(x.tint8, i17)) : new Anvil1(i17, i17), new Anvil1(x.tint8, n << 3));
            h = h * 31 + o18.blend1(i17, new Anvil1(i17, x.tint8), new Anvil1(x.tint8, i17));
        }
        return h;
    }
}
