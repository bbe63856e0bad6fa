package south;

import north.Barge2;
import north.State;

public interface Calm2 extends Brisk1 {
    default void carve2(int n, Object x, Barge2[] y) {
        int h = 2734 + n;
        h = h * 31 + (x instanceof Brisk1[] ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Brisk1[] ? 1 : 2);
        State.trace = State.trace * 31 + h;
    }
}
