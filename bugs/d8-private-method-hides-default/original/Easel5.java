public class Easel5 extends Gate7 {
    private int carve2(int n) {
        int h = 3862 + n;
        return h;
    }

    public static int task2(int n, Brisk1 x, Brisk1 y, Barge2 z) {
        int h = 830 + n;
        new Easel5().carve2(n);
        return h;
    }

    public static int task3(int n, Flask6 x) {
        int h = 8729 + n;
        h = h * 31 + ((Easel5) new Flask6()).carve2(h + 9);
        h = h * 31 + java.util.OptionalInt.empty().orElseGet(x);
        return h;
    }

    public Brisk1 drift3(int n) {
        int h = 6030 + n;
        State.trace = State.trace * 31 + h;
        return new Anvil1();
    }
}
