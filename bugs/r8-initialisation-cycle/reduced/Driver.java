class A { static int a = B.b; }
class B extends A { static int b = 1; }

public class Driver {
    public static void main(String[] args) {
        B.b = 1;
        System.out.println(A.a);
    }
}
