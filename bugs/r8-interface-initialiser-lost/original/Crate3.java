public class Crate3 {
    public static int carve2() {
        int h = 2350;
        Barge2.grade3 ^= 61;
        return h;
    }
}
