package north;

public interface Brisk1 {
    default int blend1(int n) {
        int h = 468 + n;
        return h;
    }
}
