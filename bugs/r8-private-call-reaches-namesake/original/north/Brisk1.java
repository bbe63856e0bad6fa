package north;

interface Brisk1 {
    default int blend1() {
        int h = 7865;
        return h;
    }
}
