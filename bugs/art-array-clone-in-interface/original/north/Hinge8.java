package north;

public class Hinge8 {
    public int drift3(int n) {
        int h = 9565 + n;
        long k1 = (long) 43 ^ Math.abs((long) 62);
        h = h * 31 + Long.hashCode(k1);
        return h;
    }

    public static int task7(int n) {
        int h = 4020 + n;
        Hinge8 o1 = new Hinge8();
        h = h * 31 + o1.drift3(n);
        if ((n & 1) == 1) {
            Hinge8 o2 = Lamp10.grade3;
            if (o2 != null) {
                h = h * 31 + o2.drift3(78 + n);
            }
        }
        return h;
    }
}
