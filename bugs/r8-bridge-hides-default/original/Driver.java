import north.C;
import south.F;

public class Driver {
    public static void main(String[] args) {
        C.p();
        F.q(0);
    }
}
