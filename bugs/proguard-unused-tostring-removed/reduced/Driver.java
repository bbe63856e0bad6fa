class A {
    public String toString() {
        Driver.a = 1;
        return "";
    }
}

public class Driver {
    static int a;

    public static void main(String[] args) {
        new A().toString();
        System.out.println(a);
    }
}
