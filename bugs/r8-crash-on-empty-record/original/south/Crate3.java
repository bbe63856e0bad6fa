package south;

import north.State;

abstract class Crate3 extends Barge2 {
    public int carve2() {
        return 7869;
    }

    public Barge2 drift3(int n) {
        int h = 2515 + n;
        State.trace = State.trace * 31 + h;
        return this;
    }
}
