class A { int a; }

class B {
    static { Driver.c.a = 1; }
    static int b;
}

public class Driver {
    static A c = new A();

    public static void main(String[] args) {
        c.a = 0;
        int h = B.b;
        System.out.println(c.a);
    }
}
