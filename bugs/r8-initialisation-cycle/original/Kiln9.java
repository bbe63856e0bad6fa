public class Kiln9 extends Hinge8 implements Brisk1 {
    public static int mark5 = 81;
}
