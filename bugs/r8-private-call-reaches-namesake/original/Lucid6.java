public interface Lucid6 {
    default void etch4(int n) {
        int h = 6422 + n;
        State.trace = State.trace * 31 + h;
    }
}
