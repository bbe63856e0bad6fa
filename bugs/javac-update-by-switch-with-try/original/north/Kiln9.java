package north;

import south.Gate7;

public class Kiln9 {
    public static int task8(int n, Crate3 x, boolean m) {
        int h = 2577 + n;
        Hinge8 o1 = new Hinge8(n, (n & 1) != 0 ? new Gate7() : new Gate7());
        h = h * 31 + o1.load4();
        Hinge8 o2 = n % 3 != 1 ? (n % 3 != 1 ? new Hinge8(33, new Gate7()) : o1) : o1;
        Gate7 o3 = o2.mark5();
        o3.drift3(55 << 2, new Anvil1());
        return h;
    }
}
