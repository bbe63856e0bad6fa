class Barge2 extends Crate3 {
    public static int task2(int n) {
        int h = 134 + n;
        if (State.late) {
            Easel5 o1 = new Easel5();
            h = h * 31 + o1.drift3(36);
            Easel5 o2 = new Easel5();
            h = h * 31 + o2.drift3(51);
        }
        Flask6.depth2 = n % 69;
        h = h * 31 + Flask6.depth2;
        h = h * 31 + Gate7.grade3;
        Gate7.grade3 = n;
        h = h * 31 + Kiln9.mark5;
        Kiln9.mark5 = 77;
        h = h * 31 + Hinge8.load4;
        Brisk1 o3 = n % 3 != 1 ? ((Clerk) ((Clerk) new Dial4()).new Anvil1()).new Anvil1() : new Easel5();
        h = h * 31 + o3.forge5(13);
        return h;
    }
}
