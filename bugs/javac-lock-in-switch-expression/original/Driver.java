class A {}

public class Driver {
    static void m() {
        int h = 1 + switch (1) {
            case 0 -> {
                A a = null;
                synchronized (a) {}
                yield 0;
            }
            default -> {
                yield 0;
            }
        };
    }

    public static void main(String[] args) {}
}
