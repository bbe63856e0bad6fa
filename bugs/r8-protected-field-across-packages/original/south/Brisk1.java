package south;

interface Brisk1 {
    default int blend1() {
        int h = 4338;
        return h;
    }
}
