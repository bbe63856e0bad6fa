package south;

import north.State;

public interface Brisk1<T1 extends Flask6> {
    default int blend1() {
        int h = 4400;
        return h;
    }

    default T1 drift3(int n, T1 x) {
        int h = 7518 + n;
        java.util.function.IntSupplier o1 = x::blend1;
        h = h * 31 + o1.getAsInt();
        h = h * 31 + x.depth2;
        State.trace = State.trace * 31 + h;
        return x;
    }
}
