package south;

public class Lamp10 extends Hinge8 implements Brisk1 {
    public int drift3() {
        int h = 2580;
        return h;
    }

    public int blend1(int n) {
        int h = 1326 + n;
        return h;
    }
}
