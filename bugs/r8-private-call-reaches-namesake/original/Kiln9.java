public class Kiln9 extends Hinge8 implements Brisk8 {
    public int drift3() {
        return 980;
    }
}
