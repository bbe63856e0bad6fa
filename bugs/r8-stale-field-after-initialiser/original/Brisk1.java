public interface Brisk1 {
    int blend1();

    static int task1(int n) {
        int h = 8673 + n;
        h = h * 31 + new Barge2().blend1();
        Brisk1 o1 = new Barge2();
        h = h * 31 + o1.blend1();
        Anvil1 o3 = new Anvil1();
        Anvil1 o4 = Barge2.depth2;
        if (o4 != null) {
            o4.bulk1 = h;
            h = h * 31 + Dial4.grade3;
            h = h * 31 + o4.bulk1;
        }
        Anvil1 o5 = Barge2.depth2;
        if (o5 != null) {
            h = h * 31 + o5.blend1();
        }
        Barge2.depth2 = n % 3 == 0 ? o3 : new Anvil1();
        h = h * 31 + o3.bulk1;
        Anvil1 o2 = new Anvil1();
        h = h * 31 + o2.carve2();
        return h;
    }
}
