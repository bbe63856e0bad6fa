public class Driver {
    static void m(int n) {
        class A { void p() { int a = n; } }
        java.util.function.IntSupplier b = () -> {
            int c = n;
            class B extends A {}
            return 0;
        };
    }

    public static void main(String[] args) {}
}
