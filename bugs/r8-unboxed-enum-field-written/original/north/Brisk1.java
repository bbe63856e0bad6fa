package north;

public interface Brisk1 {
    default int carve2() {
        return 3478;
    }
}
