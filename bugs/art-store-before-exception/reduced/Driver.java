class A {
    int a = 1;

    void m() {
        a = 0;
        int h = 1 / 0;
        a = 1;
    }
}

public class Driver {
    public static void main(String[] args) {
        A b = new A();
        try {
            b.m();
        } catch (RuntimeException c) {}
        System.out.println(b.a);
    }
}
