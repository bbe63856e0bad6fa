interface Calm2 extends Brisk1 {
    default int blend1(int n) {
        int h = 1397 + n;
        return h;
    }
}
