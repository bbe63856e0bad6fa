import south.C;

class A extends B implements C { A(B x) {} }
class B implements C {}

public class Driver {
    public static void main(String[] args) {
        B a = new A(new B());
        a.m();
    }
}
