package north;

import south.Anvil1;
import south.Barge2;

public class Dial4 {
    public static int task2(int n) {
        int h = 8479 + n;
        new Anvil1().blend1(n);
        h = h * 31 + new Barge2().blend1(h);
        ((Anvil1) new Crate3()).blend1(50);
        return h;
    }
}
