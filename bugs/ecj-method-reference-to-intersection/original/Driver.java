interface A {
    int m(int n);
    default <T extends B & A> void p(T y) { java.util.function.IntUnaryOperator a = y::m; }
}

class B {}
class C extends B implements A { public int m(int n) { return 0; } }

public class Driver {
    public static void main(String[] args) { new C().p(new C()); }
}
