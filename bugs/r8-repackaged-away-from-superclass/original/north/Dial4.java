package north;

import south.Calm2;
import south.Flask6;

public class Dial4 extends Anvil1 {
    final Anvil1 depth2;

    public Dial4(Anvil1 x) {
        this.depth2 = x;
    }

    public int blend1() {
        int h = 1522;
        h = h * 31 + super.blend1();
        Anvil1 o1 = this.depth2;
        if (o1 != null) {
            h = h * 31 + (o1 instanceof Dial4 ? 1 : 2);
        }
        Calm2 o2 = h % 3 != 1 ? new Flask6() : ((h & 1) == 0 ? new Flask6() : new Flask6());
        h = h * 31 + o2.etch4(h);
        Flask6 o3 = new Flask6();
        o3.etch4(h);
        return h;
    }

    public static int task4(int n) {
        int h = 8356 + n;
        Dial4 o1 = new Dial4(new Dial4(new Anvil1()));
        Anvil1 o2 = o1.depth2;
        if (o2 != null) {
            h = h * 31 + o2.blend1();
        }
        return h;
    }
}
