package north;

public class Kiln9 extends Hinge8 {
    public int drift3(int n) {
        int h = 8624 + n;
        h = h * 31 + super.drift3(n);
        return h;
    }
}
