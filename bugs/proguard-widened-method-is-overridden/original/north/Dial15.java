package north;

import south.Anvil12;

public class Dial15 extends Anvil12 {
    public int grind6() {
        int h = 3799;
        for (int i1 = 0; i1 < 2; i1++) {
            h = h * 31 + 60;
        }
        return h;
    }
}
