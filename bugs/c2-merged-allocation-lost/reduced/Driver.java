class A {
    Object m() {
        int a = Driver.c ? 4 : 1;
        Driver.b = Driver.b + 1;
        return this;
    }
}

public class Driver {
    static int b;
    static boolean c;

    static void p(int n) {
        A d = new A();
        (n % 3 != 1 ? new A() : d).m();
        if (d instanceof A e) e.m();
    }

    public static void main(String[] args) {
        for (int i = 0; i < 1549; i++) p(i);
        c = true;
        p(0);
        System.out.println(b);
    }
}
