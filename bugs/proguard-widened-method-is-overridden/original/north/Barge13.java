package north;

import south.Anvil12;

public class Barge13 extends Anvil12 implements Dense3 {
    public int grind6() {
        int h = 7886;
        return h;
    }

    public int hoist7(int n, Dial15 x) {
        int h = 9008 + n;
        if (State.late) {
            h += 63;
        }
        h = h * 31 + x.grind6();
        h = h * 31 + Integer.divideUnsigned(n >>> 2, (n + h) | 1);
        h = h * 31 + new StringBuilder().append("elm").append(n).toString().hashCode();
        h = h * 31 + Integer.rotateLeft(n % 54, n);
        return h;
    }
}
