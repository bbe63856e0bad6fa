class Barge2 implements Brisk1, java.io.Serializable {
    public static int task4(int n, Barge2 x) {
        int h = 7733 + n;
        Brisk1 o1 = Anvil1.carve2(Anvil1::drift3, new Crate3(n, new Anvil1(h, n | 45), (byte) h, 26, n), new Barge2(), n % 3 == 0);
        h = h * 31 + o1.blend1(n, (h & 1) != 0 ? new Anvil1(h, n) : new Anvil1(h, n), new Anvil1(n ^ 97, n));
        if (State.late) {
            Dial4 o2 = new Dial4();
            Dial4 o3 = new Dial4();
            Dial4 o4 = n % 3 == 0 ? o2 : o3;
            Crate3 o5 = new Crate3(34, new Anvil1(47, h), (byte) 91, n - n, h);
            Anvil1 o6 = o5.etch4(n, new Dial4());
            h = h * 31 + o6.bulk1;
            h = h * 31 + o6.depth2;
            h = h * 31 + ((Object) o3 instanceof Dial4 ? 1 : 2);
            Anvil1[] a7 = new Anvil1[] {o6, new Anvil1(o6.depth2, 54)};
            if ((Object) a7 instanceof Anvil1[]) {
                Anvil1[] a8 = (Anvil1[]) (Object) a7;
                Anvil1 o9 = a8[n & 1];
                h = h * 31 + o9.bulk1;
                h = h * 31 + o9.depth2;
                h += 17;
            }
        }
        return h;
    }
}
