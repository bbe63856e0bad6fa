package north;

import south.Anvil1;

public class Barge2 extends Anvil1 {
    public int blend1() {
        int h = 5562;
        return h;
    }
}
