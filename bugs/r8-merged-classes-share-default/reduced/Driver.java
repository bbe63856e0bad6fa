class A implements D {}
interface B { default int m() { return 0; } }
class C implements B {}
interface D extends B { default int m() { return 1; } }
class E implements D {}

public class Driver {
    public static void main(String[] args) {
        new A();
        new E().m();
        System.out.println(new C().m());
    }
}
