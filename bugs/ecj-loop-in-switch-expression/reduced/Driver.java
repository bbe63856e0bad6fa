class A {
    static void m() {
        int[] a = null;
        a[3] += switch (1) {
            default -> {
                for (int b = 2; b > 0; b--) {}
                yield 1;
            }
        };
    }
}

public class Driver {
    public static void main(String[] args) { new A(); }
}
