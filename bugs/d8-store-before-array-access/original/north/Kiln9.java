package north;

import south.Dense3;
import south.Gate7;
import south.Hinge8;

public class Kiln9 {
    public static int task6(int n) {
        int h = 398 + n;
        Dense3 o1 = h % 3 != 1 ? (n % 3 != 1 ? new Hinge8() : (State.late ? new Hinge8() : new Hinge8())) : new Hinge8();
        h = h * 31 + o1.etch4(new Gate7());
        Hinge8 o7 = new Hinge8();
        h = h * 31 + o7.depth2;
        long k8 = ((long) n & (long) o7.depth2) != (long) o7.depth2 + (long) n ? (long) n & (long) o7.depth2 : (long) (double) (long) n;
        h = h * 31 + Long.hashCode(k8);
        int k9 = 127;
        h = h * 31 + k9;
        int k10 = ((int) k8 << 1) % 16;
        h = h * 31 + k10;
        Dense3 o2 = n % 3 != 1 ? new Hinge8() : ((n & 2) == 0 ? o1 : new Hinge8());
        h = h * 31 + o2.etch4(new Gate7());
        for (int i3 = (n & 3) + 1; i3 > 0; i3--) {
            double k4 = (double) (int) (-((double) i3));
            h = h * 31 + Double.hashCode(k4);
            long k5 = (long) (long) (long) k4;
            h = h * 31 + Long.hashCode(k5);
            Hinge8 o6 = new Hinge8();
            h = h * 31 + o6.etch4(new Gate7());
        }
        return h;
    }
}
