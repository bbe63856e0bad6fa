interface A {
    int a = Driver.n();
    default void m() {}
}

class B implements A {}

public class Driver {
    static int b;

    static int n() {
        b ^= 1;
        return 0;
    }

    public static void main(String[] args) {
        new B();
        System.out.println(b);
    }
}
