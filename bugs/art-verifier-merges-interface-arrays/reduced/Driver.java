interface A {}
class B implements A {}
class C implements A {}

public class Driver {
    static void m(A[] y) {}
    static void n(int i) { m(i != 0 ? new C[] {} : new B[] {}); }
    public static void main(String[] args) {}
}
