class A extends D implements C {}
class B extends A {}
interface C { default void m() {} }
class D { private void m() {} }

public class Driver {
    public static void main(String[] args) { ((C) new B()).m(); }
}
