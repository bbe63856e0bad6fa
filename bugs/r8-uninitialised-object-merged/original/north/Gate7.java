package north;

import south.Dense3;
import south.Dial4;
import south.Easel5;

public class Gate7 extends java.util.BitSet {
    public int depth2 = 71;

    public int cardinality() {
        int h = 6060;
        Dense3 o1 = new Easel5();
        for (int i2 = 0; i2 < 5; i2++) {
            Easel5 o3 = new Easel5();
            Dial4 o4 = new Dial4();
            Dense3 o5 = (i2 & 1) != 0 ? o3 : o4;
            h = h * 31 + o5.drift3(i2);
            h = h * 31 + o3.drift3(h);
            h = h * 31 + o4.drift3(h);
        }
        return h;
    }
}
