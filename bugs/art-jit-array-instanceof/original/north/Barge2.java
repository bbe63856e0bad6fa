package north;

import south.Brisk1;

public class Barge2 implements Brisk1 {
    public int depth2 = 93;
    public static final Barge2 grade3 = (State.trace & 1) == 0 ? new Barge2() : new Barge2();

    public Barge2 blend1(int n) {
        int h = 8455 + n;
        this.depth2 ^= 38;
        h = h * 31 + this.depth2;
        State.trace = State.trace * 31 + h;
        return this;
    }
}
