package south;

import north.Barge2;
import north.Brisk1;
import north.Calm2;
import north.Crate3;
import north.State;

public class Easel5 implements Calm2 {
    public static int task3(int n, Easel5 x) {
        int h = 2505 + n;
        Dial4 o1 = h % 3 != 1 ? new Dial4(n, State.late ? new Crate3() : new Barge2()) : new Dial4(14, new Barge2());
        Brisk1 o2 = o1.depth2();
        h = h * 31 + (o2 instanceof Crate3 ? 1 : 2);
        return h;
    }
}
