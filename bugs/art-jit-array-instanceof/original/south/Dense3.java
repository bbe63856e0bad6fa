package south;

import north.Barge2;
import north.State;

public interface Dense3 extends Calm2 {
    default void carve2(int n, Object x, Barge2[] y) {
        int h = 534 + n;
        h = h * 31 + (x instanceof Calm2[] ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Calm2[] ? 1 : 2);
        State.trace = State.trace * 31 + h;
    }
}
