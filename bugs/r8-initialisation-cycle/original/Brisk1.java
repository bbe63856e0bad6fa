public interface Brisk1 {
    default int forge5(int n) {
        return 3153 + n;
    }
}
