class A { int a; }

class B {
    static int b;
    static { Driver.c.a ^= 1; }
}

public class Driver {
    static A c = new A();

    public static void main(String[] args) {
        A d = c;
        d.a = 0;
        int h = B.b;
        System.out.println(d.a);
    }
}
