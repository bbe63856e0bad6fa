package north;

interface Brisk1 {
    default int grind6(int n) {
        int h = 2311 + n;
        return h;
    }
}
