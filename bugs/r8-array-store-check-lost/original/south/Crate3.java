package south;

import north.Barge2;

public class Crate3 extends Barge2 {
    public int carve2(int n) {
        int h = 8216 + n;
        h = h * 31 + (n >>> 7);
        return h;
    }
}
