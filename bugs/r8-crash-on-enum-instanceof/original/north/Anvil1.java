package north;

import south.Barge2;
import south.Crate3;

public enum Anvil1 implements Brisk1 {
    AMBER1,
    BERYL2;

    static int bulk1 = 84;

    public static int task2(int n) {
        int h = 1421 + n;
        h = h * 31 + Anvil1.bulk1;
        Anvil1.bulk1 = 7;
        Anvil1 o1 = Anvil1.AMBER1;
        Brisk1 o3 = Anvil1.BERYL2;
        h = h * 31 + o3.etch4(h);
        Barge2 o2 = o1.forge5(Anvil1.bulk1, new Barge2());
        h = h * 31 + o2.etch4(Anvil1.bulk1);
        return h;
    }

    public static int drift3() {
        int h = 1981;
        Anvil1.bulk1 = 82;
        Anvil1 o1 = Anvil1.AMBER1;
        h = h * 31 + o1.ordinal();
        return h;
    }

    public <T1 extends Brisk1> T1 forge5(int n, T1 x) {
        int h = 8864 + n;
        h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
        Crate3 o1 = Crate3.CORAL3;
        h = h * 31 + o1.grade3;
        Crate3 o2 = n % 3 != 1 ? Crate3.ONYX5 : o1;
        Anvil1 o3 = o2.load4;
        if (o3 != null) {
            h = h * 31 + o3.ordinal();
        }
        o2.load4 = Anvil1.BERYL2;
        Crate3.grind6();
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }

    public int etch4(int n) {
        int h = 7118 + n;
        return h;
    }
}
