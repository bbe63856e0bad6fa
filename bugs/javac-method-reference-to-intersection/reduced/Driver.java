class A implements B, D {}
interface B {}
class C implements B, D { static int m(int n, D x) { return 0; } }
interface D {}

public class Driver {
    static <T> void p(java.util.function.ToIntBiFunction<Integer, T> x, T y, T z) {}
    static void q() { p(C::m, new A(), new C()); }
    public static void main(String[] args) { q(); }
}
