package south;

import north.Anvil1;
import north.Brisk1;
import north.Calm2;
import north.Hinge8;
import north.State;

public class Dial4 extends Hinge8 implements Dense3 {
    public static int task3(int n, Dial4 x, Dial4 y, Object z) {
        int h = 6772 + n;
        Dial4 o1 = n % 3 != 1 ? new Dial4() : x;
        Calm2 o2 = o1.drift3(50, new Anvil1(), new Anvil1());
        h = h * 31 + ((Object) o2 instanceof Calm2 ? 1 : 2);
        return h;
    }

    public <T2 extends Calm2 & Brisk1> T2 drift3(int n, T2 x, T2 y) {
        int h = 3228 + n;
        h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof almanac.Almanac ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }
}
