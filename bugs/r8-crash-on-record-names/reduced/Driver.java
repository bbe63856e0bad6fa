record A(int bulk1) {}

public class Driver {
    static int m(int n) { return new A(n).bulk1(); }
    public static void main(String[] args) { System.out.println(m(0)); }
}
