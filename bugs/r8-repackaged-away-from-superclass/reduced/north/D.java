package north;

class A {}
class B { static A a = new A(); }
class C extends B {}
public class D extends C { public static void m() { new C(); } }
