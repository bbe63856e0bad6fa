value class A {
    boolean b;
    byte c;

    A(int l, byte d) {
        b = true;
        c = d;
    }
}

public class Driver {
    static int m() {
        A f = new A(switch (0) {
            case 0 -> {
                try {
                    A[] g = new A[] {};
                } catch (RuntimeException h) {}
                yield 0;
            }
            default -> {
                yield (byte) 0;
            }
        }, (byte) 0);
        int a = f.b ? 1 : 2;
        a = f.c;
        return 1;
    }

    public static void main(String[] args) {
        int j = 0;
        try {
            for (int i = 0; i < 10; i++) j = j + m();
        } catch (RuntimeException e) {}
        System.out.println(j);
    }
}
