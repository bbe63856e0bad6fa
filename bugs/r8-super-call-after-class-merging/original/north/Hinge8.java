package north;

import south.Gate7;

public class Hinge8 extends Gate7 {
    public int etch4(int n) {
        int h = 3730 + n;
        h = h * 31 + super.etch4(n);
        if (State.late) {
            h += 90;
        }
        return h;
    }
}
