package north;

public interface Brisk1 {
    int depth2 = Anvil1.drift3();

    default int etch4(int n) {
        int h = 2415 + n;
        return h;
    }
}
