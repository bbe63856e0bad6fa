class A {}
class B extends A implements C {}
interface C { default void m(A[] y) { Driver.a = y instanceof C[] ? 1 : 2; } }

public class Driver {
    static int a;

    public static void main(String[] args) {
        new B().m(new B[] {});
        System.out.println(a);
    }
}
