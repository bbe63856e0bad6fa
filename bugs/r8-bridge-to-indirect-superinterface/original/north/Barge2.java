package north;

import south.Brisk1;
import south.Easel5;

public class Barge2 {
    public static int task1(int n) {
        int h = 4544 + n;
        Anvil1.bulk1 = n;
        Anvil1 o1 = new Anvil1();
        h = h * 31 + Anvil1.bulk1;
        h = h * 31 + Anvil1.bulk1;
        h = h * 31 + ((Crate3) new Anvil1.Flask6()).blend1();
        h = h * 31 + new Dial4().blend1();
        h = h * 31 + new Easel5().blend1();
        h = h * 31 + ((Brisk1) new Anvil1.Flask6()).blend1();
        h = h * 31 + new Gate7().blend1();
        Crate3.Hinge8 o2 = new Crate3.Hinge8(new Gate7());
        Crate3 o3 = o2.depth2;
        if (o3 != null) {
            h = h * 31 + o3.blend1();
        }
        Crate3.Hinge8 o4 = o2;
        Crate3 o5 = o4.depth2;
        if (o5 != null) {
            h = h * 31 + o5.blend1();
        }
        return h;
    }
}
