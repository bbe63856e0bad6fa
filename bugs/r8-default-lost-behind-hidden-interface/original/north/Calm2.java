package north;

interface Calm2 extends Brisk1 {
    default int blend1() {
        return 8769;
    }
}
