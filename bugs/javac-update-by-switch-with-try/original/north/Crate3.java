package north;

import south.Easel5;

public non-sealed class Crate3 extends Anvil1 implements Brisk1 {
    public int drift3(int n, Anvil1 x) {
        int h = 4920 + n;
        h = h * 31 + (x instanceof Barge2 ? 1 : 2);
        return h;
    }

    public static <T1 extends Easel5> int grind6(int n, T1 x) {
        int h = 6333 + n;
        h = h * 31 + ((Object) x instanceof Easel5 ? 1 : 2);
        if (State.late) {
            h += 44;
        }
        h = h * 31 + ((Object) x instanceof Easel5 ? 1 : 2);
        Anvil1 o1 = new Anvil1();
        Crate3 o2 = new Crate3();
        Anvil1 o3 = n % 3 != 0 ? o1 : o2;
        for (int i4 = (n & 3) + 1; i4 > 0; i4--) {
            Barge2 o5 = new Barge2();
            Crate3 o6 = new Crate3();
            Anvil1 o7 = State.late ? o5 : o6;
            h = h * 31 + o7.drift3(i4, o7);
            h = h * 31 + o7.drift3(61 & 76, new Crate3());
        }
        return h;
    }
}
