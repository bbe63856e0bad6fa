enum A {
    a;

    void m(Object x) {
        int h = x instanceof A ? 1 : 2;
        Driver.b = Driver.b;
    }
}

class B {}

public class Driver {
    static int b;
    public static void main(String[] args) { A.a.m(new B()); }
}
