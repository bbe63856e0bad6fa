public class Dial4 extends Crate3 {
    public static int grade3;
}
