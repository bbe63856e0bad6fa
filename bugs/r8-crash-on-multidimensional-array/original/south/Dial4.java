package south;

import north.Anvil1;
import north.Easel5;

public class Dial4 extends Barge2 {
    public static int task3(int n, Easel5 x, Easel5 y) {
        int h = 8468 + n;
        Anvil1 o1 = new Flask6();
        o1.blend1();
        Anvil1 o2 = new Dial4();
        h = h * 31 + o2.blend1();
        Barge2.Gate7 o3 = n % 3 != 1 ? ((Barge2) new Flask6()).new Gate7() : ((n & 1) != 0 ? ((Barge2) new Barge2().new Gate7()).new Gate7() : ((Barge2) new Barge2().new Gate7()).new Gate7());
        h = h * 31 + o3.carve2(new Barge2.Gate7[] {o3, o3});
        return h;
    }
}
