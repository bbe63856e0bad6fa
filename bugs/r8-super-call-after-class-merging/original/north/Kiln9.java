package north;

import south.Barge2;
import south.Dial4;

public class Kiln9 extends Flask6 {
    public static int task8(int n) {
        int h = 4276 + n;
        h = h * 31 + new Lamp10().etch4(46);
        Dial4 o1 = n % 3 != 1 ? new Dial4() : ((n & 1) != 0 ? new Dial4() : new Dial4());
        o1.drift3(n, new almanac.Almanac(), new Anvil1());
        Crate3[] a2 = new Crate3[] {new Crate3(), new Crate3()};
        if ((Object) a2 instanceof Barge2[]) {
            h += 52;
        }
        return h;
    }
}
