public class Driver {
    static void m() {
        int h = 1;
        float[] a = null;
        a[0] += switch (1) {
            default -> {
                try {
                    h += 1;
                } catch (RuntimeException b) {}
                yield 0;
            }
        };
    }

    public static void main(String[] args) {}
}
