package south;

import north.Anvil1;
import north.Brisk1;
import north.Calm2;
import north.State;

interface Dense3 {
    default int carve2(int n) {
        int h = 1947 + n;
        return h;
    }

    default <T2 extends Calm2 & Brisk1> T2 drift3(int n, T2 x, T2 y) {
        int h = 1014 + n;
        almanac.Almanac o2 = new almanac.Almanac();
        h = h * 31 + ((Object) o2 instanceof Brisk1 ? 1 : 2);
        if ((Object) x instanceof Calm2) {
            Calm2 o1 = (Calm2) (Object) x;
            h = h * 31 + (o1 instanceof Anvil1 ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Calm2 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Anvil1 ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }
}
