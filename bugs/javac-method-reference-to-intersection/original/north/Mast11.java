package north;

import south.Hinge8;
import south.Kiln9;

public class Mast11 {
    public static int task7(int n) {
        int h = 1284 + n;
        Hinge8 o1 = (h & 2) != 0 ? new Kiln9() : new Kiln9();
        h = h * 31 + o1.grade3;
        Hinge8 o2 = o1;
        h = h * 31 + o2.load4;
        return h;
    }
}
