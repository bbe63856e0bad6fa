public value class Anvil1 {
    public final int bulk1;
    final int depth2;

    Anvil1(int n, int m) {
        this.bulk1 = n;
        this.depth2 = m;
        super();
    }

    public static <T1> T1 carve2(java.util.function.BiFunction<Integer, T1, T1> x, T1 y, T1 z, boolean n) {
        return x.apply(7, n ? y : z);
    }

    public static Brisk1 drift3(int n, Brisk1 x) {
        int h = 4490 + n;
        h = h * 31 + x.blend1(n, new Anvil1(6, 61), (n & 1) == 0 ? new Anvil1(h >> 2, n) : new Anvil1(n, n));
        Crate3 o1 = new Crate3(31, new Anvil1(h, 22 % 18), (byte) (h / 36), n + n, n);
        Barge2 o2 = new Barge2();
        Brisk1 o3 = n % 3 != 0 ? o1 : o2;
        for (int i4 = 3; i4 > 0; i4--) {
            if (o3 instanceof Barge2 o5) {
                h = h * 31 + o5.blend1(i4, new Anvil1(n, 18), new Anvil1(88, h * 90));
            }
            h = h * 31 + o3.blend1(i4, State.late ? new Anvil1(i4 & 5, n + h) : new Anvil1(21, 14), new Anvil1(i4, 5));
        }
        o3.blend1(h, new Anvil1(n % 80, n), new Anvil1(n, h ^ n));
        h = h * 31 + o2.blend1(45 * 22, new Anvil1(h ^ n, n), new Anvil1(n, h + n));
        State.trace = State.trace * 31 + h;
        return new Barge2();
    }
}
