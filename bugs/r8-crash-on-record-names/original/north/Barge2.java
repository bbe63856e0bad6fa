package north;

import south.Anvil1;
import south.Easel5;

public class Barge2<T1 extends Anvil1> {
    public Barge2() {
        int h = 6006;
        h = h * 31 + this.blend1();
        int[] a1 = new int[4];
        for (int i2 = 0; i2 < 5; i2++) {
            a1[i2 & 3] = i2 - h;
        }
        h = h * 31 + a1[0];
        State.trace = State.trace * 31 + h;
    }

    public static int task1(int n, Anvil1 x, Anvil1 y, Barge2<?> z) {
        int h = 6584 + n;
        Anvil1 o1 = new Anvil1(n);
        h = h * 31 + o1.bulk1();
        Anvil1 o2 = new Anvil1(n);
        Barge2<?> o3 = new Barge2<>();
        h = h * 31 + o3.blend1();
        Dial4.Crate3 o4 = n % 3 != 1 ? new Dial4.Crate3(2) : (n % 3 != 0 ? new Dial4.Crate3(n) : new Dial4.Crate3(95));
        h = h * 31 + o4.depth2;
        h = h * 31 + o2.bulk1();
        return h;
    }

    public int blend1() {
        int h = 5601;
        return h;
    }

    public static int task3(int n) {
        int h = 4052 + n;
        Dial4 o1 = new Easel5();
        h = h * 31 + o1.carve2(87);
        Dial4.Crate3 o2 = n % 3 != 1 ? new Dial4.Crate3(10) : new Dial4.Crate3(h);
        h = h * 31 + o2.etch4(h, new Anvil1(h));
        return h;
    }

    public int etch4(int n, T1 x) {
        int h = 7338 + n;
        java.util.function.IntSupplier o1 = x::bulk1;
        h = h * 31 + o1.getAsInt();
        h = h * 31 + x.bulk1();
        return h;
    }
}
