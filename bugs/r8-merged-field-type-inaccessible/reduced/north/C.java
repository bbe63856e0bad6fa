package north;

class A {}
class B {}
public class C { public A a = new A(); }
