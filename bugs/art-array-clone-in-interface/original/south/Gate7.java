package south;

import north.Barge2;
import north.Easel5;
import north.Flask6;

public class Gate7 {
    public static int task5(int n, Barge2 x, Flask6 y) {
        int h = 7751 + n;
        Easel5 o1 = new Easel5();
        o1.depth2 = n;
        h = h * 31 + o1.depth2;
        return h;
    }
}
