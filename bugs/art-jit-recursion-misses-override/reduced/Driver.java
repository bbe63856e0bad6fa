class A { int m() { return 0; } }
class B extends A { int m() { return 1; } }
class C { static A a = new B(); }

public class Driver {
    static int p(int n, A x) {
        int h = 0;
        if (n != 0) {
            try {
                h = p(0, C.a);
            } catch (RuntimeException b) {}
        }
        return h + x.m();
    }

    public static void main(String[] args) { System.out.println(p(1, new A())); }
}
