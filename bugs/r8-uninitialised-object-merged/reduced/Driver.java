class A extends java.util.BitSet {}

public class Driver {
    static void m(int n) { A a = n != 1 ? new A() : (n == 0 ? new A() : new A()); }

    public static void main(String[] args) {
        try {
            for (int i = 0; i < 2; i++) m(i);
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {}
    }
}
