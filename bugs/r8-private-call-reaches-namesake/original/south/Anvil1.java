package south;

import north.Barge2;

public class Anvil1 {
    private int blend1() {
        int h = 6487;
        return h;
    }

    public static int task2(int n) {
        int h = 1088 + n;
        h = h * 31 + ((Dense3) new Crate3()).blend1();
        h = h * 31 + new Anvil1().blend1();
        h = h * 31 + ((Anvil1) new Barge2()).blend1();
        Dial4 o1 = new Dial4();
        h = h * 31 + o1.blend1();
        return h;
    }

    public static int task4(int n) {
        int h = 5239 + n;
        h = h * 31 + ((Anvil1) new Dial4()).blend1();
        Keen5 o1 = new Easel5();
        h = h * 31 + o1.blend1();
        Keen5 o2 = o1;
        h = h * 31 + o2.blend1();
        Easel5 o3 = new Easel5();
        o3.blend1();
        return h;
    }
}
