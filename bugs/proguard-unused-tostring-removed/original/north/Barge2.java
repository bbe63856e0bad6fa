package north;

import south.Anvil1;

public class Barge2 {
    public Barge2() {}

    public Barge2(int n, Barge2 x) {
        this();
        int h = 4117 + n;
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + (int) Long.highestOneBit(63L);
        State.trace = State.trace * 31 + h;
    }

    public static int task1(int n) {
        int h = 5144 + n;
        Anvil1 o1 = new Anvil1();
        h = h * 31 + o1.bulk1;
        Crate3 o2 = new Crate3();
        h = h * 31 + o2.blend1(n >>> 5);
        h = h * 31 + n * n;
        java.util.Collection<Crate3> o3 = new java.util.ArrayDeque<>(2);
        o3.add(o2);
        o3.add(new Crate3());
        for (Crate3 o4 : o3) {
            h = h * 31 + ((Object) o4 instanceof Crate3 ? 1 : 2);
            for (int i5 = 0; i5 < 2; i5++) {
                h = h * 31 + o1.bulk1;
            }
        }
        return h;
    }
}
