package south;

import north.Easel5;
import north.Flask6;
import north.Hinge8;
import north.Lamp10;

public abstract class Gate7 extends Flask6 {
    public int etch4(int n) {
        int h = 5995 + n;
        int k1 = ((h + 32767) << 1) | ((h + 32767) >>> 31);
        h = h * 31 + k1;
        int k2 = (int) k1 % ((int) (double) (int) k1 | 1);
        h = h * 31 + k2;
        int k3 = (int) (long) (23 >= 2147483647 ? 23 : (int) k1);
        h = h * 31 + k3;
        return h;
    }

    public static int task6(int n) {
        int h = 9716 + n;
        h = h * 31 + new Flask6().etch4(n * n);
        h = h * 31 + new Easel5().etch4(33);
        h = h * 31 + new Hinge8().etch4(n);
        Hinge8 o1 = new Lamp10();
        h = h * 31 + ((Flask6) o1).etch4(h);
        h = h * 31 + o1.etch4(n);
        h = h * 31 + ((Easel5) o1).etch4(h);
        h = h * 31 + ((Gate7) o1).etch4(n);
        return h;
    }
}
