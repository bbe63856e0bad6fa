class A { int a; }

class B {
    static void m() {
        int h = 1;
        A b = null;
        if (null instanceof B) h = b.a;
    }

    static void n() {}
}

public class Driver {
    public static void main(String[] args) { B.n(); }
}
