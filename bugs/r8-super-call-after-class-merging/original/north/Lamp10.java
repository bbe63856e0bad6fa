package north;

public class Lamp10 extends Hinge8 {
    public static int task7(int n) {
        int h = 4719 + n;
        h = h * 31 + new Kiln9().etch4(7);
        byte k1 = (byte) 7;
        for (int i2 = 0; i2 != -1; i2--) {
            k1 -= i2;
        }
        h = h * 31 + k1;
        return h;
    }
}
