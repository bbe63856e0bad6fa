enum A { a }

public class Driver {
    public static void main(String[] args) {
        int b = 0;
        try {
            switch (A.a) {
                case null -> {}
                case A.a -> {}
            }
            b = 1;
        } catch (RuntimeException e) {}
        System.out.println(b);
    }
}
