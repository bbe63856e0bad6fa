class A implements B {}
interface B {}
class C implements B {}

public class Driver {
    static int a;

    static void m(int n) {
        int h = 1 + n;
        B[] b = new A[] {null, null};
        b[0] = n == 1 ? new C() : b[h & 1];
        a = a * 1 + 1;
    }

    public static void main(String[] args) {
        try {
            m(1);
        } catch (RuntimeException c) {}
        System.out.println(a);
    }
}
