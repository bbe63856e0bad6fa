package north;

class Barge2 {
    public static Anvil1 bulk1 = new Crate3();
    public static int grade3 = Easel5.load4 + 59;

    int blend1() {
        int h = 8522;
        return h;
    }
}
