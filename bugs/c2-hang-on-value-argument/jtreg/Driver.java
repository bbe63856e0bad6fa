value class A {
    int a;
    A() { a = 0; }
    static <T> void m(java.util.function.BiFunction<Integer, T, T> x) { x.apply(7, null); }

    static C p(int n, C x) {
        int h = 0;
        C b = n != 0 ? new D() : new B();
        for (int c = 2; c > 0; c--) {
            if (b instanceof B d) h = 0;
            h = h + b.r(null);
        }
        return null;
    }
}

class B implements C { static void q() { A.m(A::p); } }
interface C { default int r(A y) { return 0; } }
class D implements C {}

public class Driver {
    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) B.q();
    }
}
