package south;

import north.Barge2;
import north.State;

public abstract class Mast11 {
    public int mark5 = 74;
    public static final Mast11 pace6 = (State.trace & 2) == 0 ? new Anvil12() : new Anvil12();

    public abstract int carve2(int n, Anvil1 x);

    public int drift3(int n, Barge2 x, Barge2 y) {
        int h = 5780 + n;
        int k1 = (int) (n - n);
        int k2 = (int) (n >> 2);
        for (short i3 = -3; i3 < 2; i3++) {
            for (int i4 = 0; i4 < ((int) i3 & 3); i4++) {
                k1 += i3 * 31 + 8;
                k2 += -2147483648;
            }
        }
        h = h * 31 + k1;
        h = h * 31 + k2;
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Barge2 ? 1 : 2);
        return h;
    }
}
