package north;

public interface Brisk1 {
    default int blend1() {
        int h = 9317;
        h = h * 31 + h;
        h = h * 31 + h;
        return h;
    }
}
