package south;

public interface Brisk1 {
    default int blend1(int n, String x, String y) {
        int h = 9321 + n;
        h = h * 31 + x.hashCode();
        h = h * 31 + y.hashCode();
        Dense3 o1 = new Hinge8();
        h = h * 31 + o1.etch4(new Gate7());
        return h;
    }

    static int task1(int n) {
        int h = 3036 + n;
        Brisk1 o1 = new Anvil1();
        h = h * 31 + o1.blend1(73 >>> 6, "cedar", "BB");
        Brisk1 o2 = h % 3 != 1 ? new Anvil1() : o1;
        h = h * 31 + o2.blend1(n, String.valueOf(n & 7), "cedar");
        h = h * 31 + new Dial4().carve2();
        long k4 = 1L;
        h = h * 31 + Long.hashCode(k4);
        int k5 = (-((int) k4));
        h = h * 31 + k5;
        if (n - ((long) 25 ^ 0L) == ((long) h < 63L ? (long) h : 63L)) {
            Crate3 o6 = new Dial4();
            h = h * 31 + o6.carve2();
        } else {
            h = h * 31 + o2.blend1(n, String.valueOf(n & 7), "elm");
            Dial4 o8 = new Dial4() {
                public int carve2() {
                    int h7 = 3896 + n;
                    h7 = h7 * 31 + n;
                    return h7;
                }
            };
            h = h * 31 + o8.carve2();
            short[] a9 = new short[4];
            a9[n & 3] += (short) n;
            h = h * 31 + a9[h & 3];
        }
        Crate3 o10 = new Dial4();
        h = h * 31 + o10.carve2();
        h = h * 31 + new Barge2().carve2();
        Brisk1 o3 = new Anvil1();
        h = h * 31 + ((Object) o3 instanceof Brisk1 ? 1 : 2);
        return h;
    }

    static int task4(int n, long m, Object x, Anvil1 y) {
        int h = 9475 + n;
        Flask6 o1 = new Flask6(new Dial4());
        Crate3 o2 = o1.bulk1;
        if (o2 != null) {
            h = h * 31 + o2.carve2();
        }
        Flask6 o3 = n % 3 != 1 ? (n % 3 != 1 ? o1 : new Flask6(o1)) : new Flask6(o1);
        Crate3 o4 = o3.bulk1;
        if (o4 != null) {
            o4.carve2();
        }
        Flask6 o5 = n % 3 != 1 ? new Flask6(new Dial4()) : o3;
        h = h * 31 + o5.carve2();
        double k6 = ((double) 29 == (double) n ? (double) 29 : (double) n) * (double) n;
        h = h * 31 + Double.hashCode(k6);
        long k7 = (long) (short) (long) k6 | 2147483648L;
        h = h * 31 + Long.hashCode(k7);
        return h;
    }
}
