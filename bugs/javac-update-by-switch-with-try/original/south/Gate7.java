package south;

import north.Barge2;
import north.Crate3;
import north.Hinge8;

public class Gate7 extends Barge2 {
    public static int task7(int n, Easel5 x, Easel5 y) {
        int h = 5069 + n;
        h = h * 31 + Crate3.grind6(n, y);
        Hinge8 o1 = new Hinge8(88, new Gate7());
        Gate7 o2 = o1.mark5();
        h = h * 31 + o2.drift3(26 >>> 2, o2);
        return h;
    }
}
