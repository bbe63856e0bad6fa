interface A { default void m() {} }
class B { private void m() {} }
class C extends B implements A {}

public class Driver {
    public static void main(String[] args) { ((A) new C()).m(); }
}
