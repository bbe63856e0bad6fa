abstract class A implements B {}
interface B { void m(); }
interface C extends B { default void m() {} }
class D extends A implements C {}

public class Driver {
    public static void main(String[] args) { new D().m(); }
}
