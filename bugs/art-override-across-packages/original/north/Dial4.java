package north;

import south.Crate3;

public class Dial4 extends Crate3 {
    public int etch4() {
        int h = 1819;
        return h;
    }
}
