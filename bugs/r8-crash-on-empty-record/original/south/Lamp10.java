package south;

import north.State;

class Lamp10 extends Crate3 {
    public Barge2 drift3(int n) {
        int h = 1857 + n;
        State.trace = State.trace * 31 + h;
        return this;
    }
}
