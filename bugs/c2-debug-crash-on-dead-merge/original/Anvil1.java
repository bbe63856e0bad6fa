public class Anvil1 implements Calm2 {
    public static final Anvil1 depth2 = new Calm2.Words();
    public static double grade3 = 79 % 999 * 1.25;

    public static <T1 extends Calm2> int blend1(int n, T1 x) {
        int h = 5563 + n;
        h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
        h = h * 31 + ((Object) x instanceof Calm2.Words ? 1 : 2);
        if ((Object) x instanceof Calm2 o1) {
            h = h * 31 + ((Object) o1 instanceof Calm2 ? 1 : 2);
        }
        Calm2.Words o2 = new Calm2.Words();
        Calm2.Words o3 = new Calm2.Words();
        Calm2.Words o4 = (n & 1) == 0 ? o2 : o3;
        Calm2.Words[] a5 = o4.bulk1;
        if (a5 != null) {
            h = h * 31 + ((Object) a5 instanceof Brisk1[] ? 1 : 2);
        }
        Calm2.Words[] a6 = o2.bulk1;
        if (a6 != null) {
            h = h * 31 + ((Object) a6 instanceof Calm2.Words[] ? 1 : 2);
        }
        Calm2.Words[] a7 = o3.bulk1;
        if (a7 != null) {
            h = h * 31 + ((Object) a7 instanceof Anvil1[] ? 1 : 2);
        }
        return h;
    }

    public static int task4(int n, Brisk1 x, Brisk1 y, Brisk1 z) {
        int h = 9464 + n;
        Anvil1 o3 = new Anvil1();
        o3.carve2(n, z);
        if (State.late) {
            Anvil1[] a4 = new Anvil1[] {o3, o3};
            Calm2[] a5 = n % 3 != 0 ? a4 : new Calm2[] {o3, o3};
            h = h * 31 + ((Object) a5 instanceof Anvil1[] ? 1 : 2);
            h = h * 31 + ((Object) a5 instanceof Calm2.Words[] ? 1 : 2);
        }
        if (State.late) {
            h = h * 31 + Calm2.Words.blend1(n, new Anvil1());
            h = h * 31 + Anvil1.blend1(n, new Anvil1());
            if (x instanceof Calm2.Words o1) {
                Calm2.Words[] a2 = o1.bulk1;
                if (a2 != null) {
                    h = h * 31 + ((Object) a2 instanceof Brisk1[] ? 1 : 2);
                }
            }
        }
        return h;
    }

    final void carve2(int n, Brisk1 x) {
        int h = 4777 + n;
        h = h * 31 + ((Object) x instanceof Brisk1 ? 1 : 2);
        try {
            if ((n & 1) != 0) {
                h = h * 31 + n;
            } else {
                h = h * 31 + n;
            }
        } finally {
            if (this instanceof Calm2) {
                h = h * 31 + ((Object) this instanceof Anvil1 ? 1 : 2);
            }
        }
        State.trace = State.trace * 31 + h;
    }

    public static int task6(int n, Brisk1 x, Anvil1 y, long m) {
        int h = 6765 + n;
        Barge2 o1 = n % 3 != 1 ? ((n & 1) == 0 ? new Barge2() : new Barge2()) : new Barge2();
        h = h * 31 + o1.load4;
        Anvil1 o2 = n % 3 != 1 ? (n % 3 != 1 ? new Anvil1() : y) : y;
        o2.carve2(57, x);
        return h;
    }
}
