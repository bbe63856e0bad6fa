class Anvil1 implements Brisk1, Calm2, Dense3 {
    protected int bulk1 = 84;

    public int blend1() {
        int h = 5543;
        h = h * 31 + Calm2.super.blend1();
        return h;
    }
}
