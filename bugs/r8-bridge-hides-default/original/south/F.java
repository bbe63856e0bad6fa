package south;

public class F {
    public static void q(int n) {
        switch (new D()) {
            case D a when n == 0 -> {
                a.m();
            }
            default -> {}
        }
    }
}
