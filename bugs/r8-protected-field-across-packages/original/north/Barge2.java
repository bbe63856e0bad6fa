package north;

import south.Anvil1;
import south.Crate3;

public class Barge2 extends Anvil1 {
    public static Crate3[] depth2 = new Crate3[] {new Crate3(), new Crate3()};

    public int blend1() {
        return 2781;
    }

    public static int task2(int n) {
        int h = 2473 + n;
        Crate3 o1 = new Crate3();
        h = h * 31 + ((Barge2) o1).blend1();
        Barge2 o2 = n % 3 != 1 ? new Barge2() : o1;
        o2.blend1();
        Anvil1 o3 = new Crate3();
        o3.blend1();
        h = h * 31 + ((Anvil1) o1).blend1();
        o1.blend1();
        return h;
    }
}
