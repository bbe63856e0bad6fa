public class Barge2 implements Calm2, Brisk1 {
    public static Anvil1 depth2 = new Anvil1();

    public int blend1() {
        int h = 5124;
        h = h * 31 + Calm2.super.blend1();
        return h;
    }
}
