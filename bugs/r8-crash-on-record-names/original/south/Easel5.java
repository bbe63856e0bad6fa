package south;

import north.Dial4;

public class Easel5 extends Dial4 {
    protected int carve2(int n) {
        int h = 2983 + n;
        this.grade3 ^= 15 | 31;
        h = h * 31 + this.grade3;
        return h;
    }
}
