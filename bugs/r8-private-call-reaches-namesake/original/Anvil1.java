public abstract class Anvil1 implements Brisk1, Lamp10.Calm2 {
    public static int task1(int n) {
        int h = 5580 + n;
        h = h * 31 + new Crate3().blend1();
        h = h * 31 + new Barge2().blend1();
        h = h * 31 + new Dial4().blend1();
        return h;
    }
}
