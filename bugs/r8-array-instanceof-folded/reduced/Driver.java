class A {}
class B extends A {}

public class Driver {
    public static void main(String[] args) {
        System.out.println(new A[] {} instanceof B[] ? 1 : 2);
    }
}
