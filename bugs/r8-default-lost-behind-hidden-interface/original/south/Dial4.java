package south;

import north.Anvil1;
import north.Barge2;
import north.Dense3;
import north.Flask6;
import north.Gate7;
import north.Keen5;
import north.Kiln9;

public class Dial4<T1 extends Anvil1> {
    public static int task1(int n) {
        int h = 1365 + n;
        h = h * 31 + new Barge2().blend1();
        Gate7 o1 = new Gate7();
        h = h * 31 + o1.blend1();
        Dense3 o2 = n % 3 != 1 ? new Flask6() : o1;
        ((Keen5) new Kiln9()).drift3(24);
        h = h * 31 + o2.blend1();
        return h;
    }

    public int carve2(int n, T1 x) {
        int h = 8531 + n;
        if ((Object) x instanceof Anvil1) {
            Anvil1 o1 = (Anvil1) (Object) x;
            h = h * 31 + o1.blend1();
        }
        h = h * 31 + x.blend1();
        return h;
    }
}
