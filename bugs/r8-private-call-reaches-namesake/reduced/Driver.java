class A {
    private int m() { return 0; }

    static void n() {
        B a = null;
        a.m();
    }

    static int p() { return ((A) new B()).m(); }
}

class B extends A { int m() { return 1; } }

public class Driver {
    public static void main(String[] args) { System.out.println(A.p()); }
}
