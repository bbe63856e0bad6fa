public class Driver {
    static int a;

    static void m(int n) {
        try {
            int b = new long[1][-1].length;
            a = n;
        } catch (RuntimeException c) {}
        int h = a;
    }

    public static void main(String[] args) { m(0); }
}
