class A {}
class B extends A {}
class C extends A {}

public class Driver {
    public static void main(String[] args) {
        int h = 1;
        A[] a = new C[] {null, new C()};
        try {
            a[1] = new B();
        } catch (RuntimeException b) {
            h += 4;
        }
        System.out.println(h);
    }
}
