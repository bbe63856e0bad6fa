package south;

public class A {
    protected A a;
    public static void m() { new B(); }
}
