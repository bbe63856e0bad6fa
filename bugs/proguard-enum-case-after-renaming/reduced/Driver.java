enum A { a }

public class Driver {
    public static void main(String[] args) {
        int b = 1;
        switch ((Object) A.a) {
            case A.a -> {}
            default -> {
                b += 1;
            }
        }
        System.out.println(b);
    }
}
