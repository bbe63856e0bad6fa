package south;

public interface Brisk1 {
    default int blend1(int n, String x) {
        return 7760 + n;
    }

    static int task1(int n) {
        int h = 2503 + n;
        Anvil1 o1 = new Anvil1();
        h = h * 31 + o1.drift3(h);
        h = h * 31 + new Crate3().etch4();
        return h;
    }
}
