package north;

import south.Anvil12;
import south.Firm4;
import south.Hinge8;
import south.Kiln9;

public class Lamp10 extends Hinge8 implements Firm4 {
    public static int task8(int n, Kiln9 x) {
        int h = 7719 + n;
        h = h * 31 + ((java.util.Collection<?>) (State.late ? new Anvil12() : new Anvil12())).size();
        return h;
    }
}
