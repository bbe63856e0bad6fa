public interface Calm2 extends Brisk1 {
    default int carve2(int n) {
        return 5441 + n;
    }
}
