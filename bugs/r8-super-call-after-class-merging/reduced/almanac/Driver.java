package almanac;

class A { void m() {} }
class B extends D { void m() { super.m(); } }
class C extends A {}
class D extends A { void m() {} }

public class Driver {
    static void n(B y) {
        A a = null;
        if (a != null) a.m();
    }

    public static void main(String[] args) {
        new C().m();
        n(new B());
    }
}
