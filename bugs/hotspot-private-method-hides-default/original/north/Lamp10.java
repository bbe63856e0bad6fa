package north;

public abstract class Lamp10 {
    private int knit8() {
        int h = 2921;
        return h;
    }

    public static int task8(int n, Barge13 x, Anvil12 y) {
        int h = 9370 + n;
        h = h * 31 + ((Lamp10) new Anvil12()).knit8();
        h = h * 31 + ((Lamp10) new Crate14()).knit8();
        return h;
    }
}
