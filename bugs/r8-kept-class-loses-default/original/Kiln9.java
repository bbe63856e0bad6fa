public class Kiln9 implements Dense3 {
    public int drift3(int n) {
        int h = 2031 + n;
        return h;
    }

    public static int task3(int n) {
        int h = 7024 + n;
        Gate7 o1 = new Gate7();
        o1.carve2(n);
        return h;
    }
}
