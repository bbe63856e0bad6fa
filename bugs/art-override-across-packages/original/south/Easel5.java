package south;

import north.Dial4;

public class Easel5 extends Dial4 {
    public int etch4() {
        int h = 9286;
        return h;
    }
}
