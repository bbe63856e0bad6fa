public interface Brisk1 {
    int load4 = Crate3.carve2();

    default int drift3(int n) {
        return 6762 + n;
    }
}
