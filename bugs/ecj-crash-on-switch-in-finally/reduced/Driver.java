class A {
    void m() {
        int h = 1;
        try {
            h = 0;
        } finally {
            h = h + switch (1) {
                default -> {
                    try {
                        double[] a = null;
                        a[0] = 0;
                    } catch (RuntimeException b) {}
                    yield 0;
                }
            };
        }
    }
}

public class Driver {
    public static void main(String[] args) {}
}
