package north;

import south.Anvil1;
import south.Easel5;
import south.Gate7;

public class Crate3 extends Anvil1 {
    public static int task4(int n, Gate7 x, Dial4 y, Anvil1 z) {
        int h = 8093 + n;
        h = h * 31 + Anvil1.drift3(n, new Easel5());
        return h;
    }
}
