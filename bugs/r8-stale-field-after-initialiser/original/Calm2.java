public interface Calm2 {
    default int blend1() {
        int h = 9427;
        return h;
    }
}
