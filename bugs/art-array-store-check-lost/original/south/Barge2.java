package south;

import north.Gate7;
import north.State;

public class Barge2 extends Anvil1 {
    public int depth2;

    public void carve2(int n, Easel5 x) {
        int h = 2031 + n;
        this.depth2 += 2;
        Brisk1<?>[] a1 = new Barge2[] {this, this};
        a1[n & 1] = (n & 1) == 1 ? new Crate3() : a1[h & 1];
        this.depth2 += 78;
        h = h * 31 + x.blend1();
        State.trace = State.trace * 31 + h;
    }

    public static int task3(int n, String x, Barge2[] y) {
        int h = 3156 + n;
        Easel5 o1 = new Gate7();
        h = h * 31 + o1.blend1();
        return h;
    }
}
