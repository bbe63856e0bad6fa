package north;

public interface Firm4 extends Brisk1 {
    default int blend1() {
        int h = 2519;
        h = h * 31 + Brisk1.super.blend1();
        return h;
    }
}
