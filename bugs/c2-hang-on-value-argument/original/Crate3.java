public value class Crate3 implements Brisk1 {
    public final int mark5;
    final Anvil1 pace6;
    protected final byte span7;
    final int tint8;
    public final int yaw9;

    Crate3(int n, Anvil1 x, byte m, int l, int p4) {
        int h = 6888 + l;
        h = h * 31 + p4;
        State.trace = State.trace * 31 + h;
        this.mark5 = n;
        this.pace6 = x;
        this.span7 = m;
        this.tint8 = l;
        this.yaw9 = p4;
        super();
    }

    public static int task2(int n, Barge2[] x, Brisk1 y, Barge2 z) {
        int h = 3578 + n;
        Crate3 o1 = Brisk1.RunLength.bulk10;
        if (o1 != null) {
            h = h * 31 + o1.mark5;
            Anvil1 o2 = o1.pace6;
            if (o2 != null) {
                h = h * 31 + o2.bulk1;
                h = h * 31 + o2.depth2;
            }
            h = h * 31 + o1.span7;
            h = h * 31 + o1.tint8;
            h = h * 31 + o1.yaw9;
        }
        Barge2 o3 = new Barge2();
        Brisk1 o4 = (n & 2) == 0 ? y : o3;
        if ((Object) o4 instanceof Brisk1) {
            Brisk1 o5 = (Brisk1) (Object) o4;
            h = h * 31 + ((Object) o5 instanceof Brisk1 ? 1 : 2);
            Crate3 o6 = new Crate3(n << 4, new Anvil1(n, h), (byte) 79, n, 32);
            h = h * 31 + ((Object) o6 instanceof Barge2 ? 1 : 2);
        }
        if (o4 instanceof Crate3) {
            Crate3 o7 = (Crate3) o4;
            h = h * 31 + o7.mark5;
            Anvil1 o8 = o7.pace6;
            if (o8 != null) {
                h = h * 31 + ((Object) o8 instanceof Anvil1 ? 1 : 2);
            }
            h = h * 31 + o7.span7;
            h = h * 31 + o7.tint8;
            h = h * 31 + o7.yaw9;
            Brisk1 o9 = o7;
            if ((n & 2) != 0) {
                o9 = new Barge2();
            }
            Brisk1 o10 = o9;
            h = h * 31 + (o10 instanceof Barge2 ? 1 : 2);
        }
        h = h * 31 + (y instanceof Barge2 ? 1 : 2);
        h = h * 31 + ((Object) o3 instanceof Barge2 ? 1 : 2);
        Brisk1 o11 = new Crate3(n, new Anvil1(98 + 17, n), (byte) n, n | n, h);
        if (o11 instanceof Barge2) {
            Barge2 o12 = (Barge2) o11;
            h = h * 31 + ((Object) o12 instanceof Barge2 ? 1 : 2);
            if ((Object) x instanceof Barge2[]) {
                Barge2[] a13 = (Barge2[]) (Object) x;
                Barge2 o14 = a13[n & 1];
                h = h * 31 + ((Object) o14 instanceof Barge2 ? 1 : 2);
                h += 74;
            }
            Crate3 o15 = new Crate3(71, new Anvil1(h, n * 11), (byte) n, n, 84);
            Barge2 o16 = new Barge2();
            Brisk1 o17 = (n & 1) == 0 ? o15 : o16;
            h = h * 31 + (o17 instanceof Barge2 ? 1 : 2);
            Anvil1 o18 = o15.pace6;
            if (o18 != null) {
                h = h * 31 + o18.bulk1;
                h = h * 31 + o18.depth2;
            }
            h = h * 31 + ((Object) o16 instanceof Barge2 ? 1 : 2);
        }
        h = h * 31 + (o11 instanceof Barge2 ? 1 : 2);
        return h;
    }

    Anvil1 etch4(int n, Dial4 x) {
        int h = 5333 + n;
        if (State.late) {
            h += 70;
        }
        h = h * 31 + ((Object) x instanceof Dial4 ? 1 : 2);
        h = h * 31 + this.span7;
        Crate3 o1 = new Crate3(this.span7 << 6, new Anvil1(this.span7, n), (byte) (n + 2), this.span7 << 3, n + 12);
        h = h * 31 + o1.mark5;
        Anvil1 o2 = o1.pace6;
        if (o2 != null) {
            h = h * 31 + o2.bulk1;
            h = h * 31 + o2.depth2;
        }
        h = h * 31 + o1.span7;
        h = h * 31 + o1.tint8;
        h = h * 31 + o1.yaw9;
        State.trace = State.trace * 31 + h;
        return State.late ? new Anvil1(o1.yaw9 >> 4, 21 >> 7) : new Anvil1(o1.yaw9, n);
    }
}
