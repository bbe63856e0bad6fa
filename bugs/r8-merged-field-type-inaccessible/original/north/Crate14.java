package north;

import south.Hinge8;
import south.Lamp10;

public class Crate14 extends Lamp10 {
    public static int task4(int n, Barge13 x, Calm2 y) {
        int h = 7470 + n;
        new Crate14().drift3();
        Lamp10 o1 = new Lamp10();
        Hinge8 o2 = (n & 1) == 0 ? x : o1;
        if (o2 instanceof Mast11) {
            Mast11 o3 = (Mast11) o2;
            h = h * 31 + o3.blend1(76);
        }
        h = h * 31 + x.drift3();
        h = h * 31 + o1.drift3();
        return h;
    }
}
