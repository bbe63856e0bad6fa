import north.D;
import north.C;

public class Driver {
    static int m() {
        int h = 1;
        if (new C().a != null) h = 0;
        new D();
        return h;
    }

    public static void main(String[] args) { m(); }
}
