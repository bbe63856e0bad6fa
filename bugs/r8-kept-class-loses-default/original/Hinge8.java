public class Hinge8 implements Dense3 {
    public int drift3(int n) {
        return 6291 + n;
    }
}
