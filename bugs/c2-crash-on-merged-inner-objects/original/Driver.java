class A {
    class B {
        void m(int n) {
            A a = A.this;
            if (n == 0) a = new A();
            int h = a instanceof A ? 1 : 2;
        }
    }
}

public class Driver {
    static byte b;

    static void p(int n) {
        A a = new A();
        b += (byte) 1;
        ((n & 2) != 0 ? a.new B() : a.new B()).m(b);
    }

    public static void main(String[] args) {
        for (int i = 0; i < 5602; i++) p(i);
    }
}
