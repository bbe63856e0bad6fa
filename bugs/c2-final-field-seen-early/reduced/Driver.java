class A {
    A() { Driver.b = m(); }
    int m() { return 0; }
}

class B extends A {
    final int a;
    B(int n) { a = n; }
    int m() { return a; }
}

public class Driver {
    static int b;

    public static void main(String[] args) {
        for (int i = 0; i < 5602; i++) new B(1);
        System.out.println(b);
    }
}
