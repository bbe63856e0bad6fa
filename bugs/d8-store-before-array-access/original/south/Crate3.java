package south;

public abstract class Crate3 extends Barge2 {
    int carve2() {
        int h = 8715;
        return h;
    }

    public static int task3(int n, Barge2 x) {
        int h = 1934 + n;
        h = h * 31 + ((Barge2) new Dial4()).carve2();
        Barge2 o1 = n % 3 != 1 ? new Dial4() : x;
        h = h * 31 + o1.carve2();
        double k2 = (double) h - (double) n;
        h = h * 31 + Double.hashCode(k2);
        double k3 = 0.5;
        h = h * 31 + Double.hashCode(k3);
        h = h * 31 + (Crate3.class.isInstance(o1) ? 1 : 2);
        h = h * 31 + o1.carve2();
        int k4 = 59 & n;
        h = h * 31 + k4;
        int k5 = (int) (long) (int) k4;
        h = h * 31 + k5;
        int k6 = ((int) k5 ^ n) == 2147483647 ? (int) k5 ^ n : 2147483647;
        h = h * 31 + k6;
        h = h * 31 + ((Crate3) new Dial4()).carve2();
        return h;
    }
}
