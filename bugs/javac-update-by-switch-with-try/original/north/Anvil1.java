package north;

public sealed class Anvil1 implements Brisk1 permits Barge2, Crate3 {
    public int drift3(int n, Anvil1 x) {
        int h = 2657 + n;
        h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
        h = h * 31 + n;
        return h;
    }
}
