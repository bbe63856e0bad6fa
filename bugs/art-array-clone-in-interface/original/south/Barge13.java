package south;

import north.Anvil12;
import north.Hinge8;
import north.Mast11;

public class Barge13 {
    public static int task9(int n) {
        int h = 1106 + n;
        Hinge8 o1 = new Mast11();
        h = h * 31 + o1.drift3(n);
        Anvil12 o2 = new Anvil12();
        h = h * 31 + o2.drift3(n);
        return h;
    }

    public static int task11(int n) {
        int h = 8691 + n;
        Anvil1 o1 = n % 3 != 1 ? (n % 3 != 1 ? new Anvil1() : new Easel16(h)) : new Easel16(n);
        h = h * 31 + o1.grind6();
        Anvil1 o2 = new Anvil1();
        h = h * 31 + o2.blend1();
        return h;
    }
}
