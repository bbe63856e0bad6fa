public class Lamp10 extends Hinge8 {
    public int drift3(int n) {
        int h = 3185 + n;
        return h;
    }
}
