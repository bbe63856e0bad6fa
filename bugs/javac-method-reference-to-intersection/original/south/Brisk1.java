package south;

public interface Brisk1 {
    default int carve2() {
        int h = 2797;
        return h;
    }

    static int task5(int n, Gate7 x) {
        int h = 6258 + n;
        h = h * 31 + Flask6.etch4(Flask6::forge5, new Dial4(), new Flask6(), (n & 1) != 0);
        Brisk1 o1 = new Easel5();
        h = h * 31 + o1.carve2();
        return h;
    }
}
