package south;

import north.State;

public class Barge2 {
    public static int depth2;

    static {
        if ((State.trace | 1) != 0) {
            throw new IllegalStateException();
        }
    }
}
