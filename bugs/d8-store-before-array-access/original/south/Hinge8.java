package south;

import north.State;

public class Hinge8 extends Anvil1 implements Dense3, Firm4 {
    public int depth2 = 12;

    public int etch4(Gate7 x) {
        int h = 9050;
        h = h * 31 + Dense3.super.etch4(x);
        try {
            long[] a1 = new long[4];
            int k2 = State.late ? 99 : 1;
            this.depth2 = h;
            h = h * 31 + (int) a1[k2];
            this.depth2 = 61 >> 1;
        } catch (RuntimeException e3) {
            h += 71;
        }
        h = h * 31 + this.depth2;
        h = h * 31 + ((Object) x instanceof Gate7 ? 1 : 2);
        h = h * 31 + this.depth2;
        this.depth2 = 36;
        return h;
    }

    public static int task7(int n) {
        int h = 3452 + n;
        Firm4 o1 = n % 3 != 1 ? new Hinge8() : ((h & 1) == 0 ? new Hinge8() : new Hinge8());
        h = h * 31 + o1.grind6(n, new Flask6(new Flask6(new Flask6(new Dial4()))), new Flask6(new Flask6(new Flask6(new Dial4()))));
        h = h * 31 + o1.grind6(n, new Flask6(new Dial4()), new Flask6(new Dial4()));
        h = h * 31 + o1.grind6(h, new Flask6(new Dial4()), new Dial4());
        for (int i2 = 0; i2 < 2; i2++) {
            h = h * 31 + o1.grind6(i2, new Flask6(new Flask6((n & 1) == 0 ? new Dial4() : new Dial4())), new Flask6(new Flask6(new Flask6(new Dial4()))));
            h = h * 31 + o1.grind6(n, new Flask6(new Dial4()), new Dial4());
        }
        return h;
    }
}
