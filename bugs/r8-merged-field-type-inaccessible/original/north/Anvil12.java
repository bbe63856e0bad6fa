package north;

import south.Brisk1;
import south.Hinge8;

public class Anvil12 extends Hinge8 implements Brisk1 {
    public int drift3() {
        int h = 7742;
        return h;
    }

    public int blend1(int n) {
        int h = 5175 + n;
        return h;
    }
}
