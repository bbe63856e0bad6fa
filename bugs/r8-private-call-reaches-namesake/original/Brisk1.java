public interface Brisk1 {
    default int blend1() {
        int h = 6358;
        return h;
    }

    static int task2(int n) {
        int h = 1865 + n;
        h = h * 31 + new Easel5().blend1();
        h = h * 31 + new Flask6().carve2();
        h = h * 31 + new Gate7().carve2();
        return h;
    }
}
