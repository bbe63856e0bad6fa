class A { A[] a; }

public class Driver {
    static int m(int n) {
        int h = 1;
        A b = n == 0 ? new A() : new A();
        A[] c = b.a;
        if (c != null) h = 2;
        return h;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) m(0);
    }
}
