package north;

interface Brisk1 {
    default int blend1() {
        int h = 8570;
        return h;
    }
}
