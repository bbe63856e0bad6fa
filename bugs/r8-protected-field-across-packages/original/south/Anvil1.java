package south;

import north.Barge2;
import north.Calm2;
import north.State;

public class Anvil1 implements Brisk1, Calm2<Anvil1> {
    protected volatile Anvil1 bulk1;

    public static int task1(int n, Anvil1 x, Object y) {
        int h = 3306 + n;
        Anvil1 o1 = n % 3 != 1 ? new Anvil1() : x;
        h = h * 31 + o1.blend1();
        Anvil1 o2 = o1;
        o2.bulk1 = o2;
        Anvil1 o3 = o2.bulk1;
        if (o3 != null) {
            h = h * 31 + o3.blend1();
        }
        o2.bulk1 = x;
        return h;
    }

    public static int task3(int n) {
        int h = 1537 + n;
        Crate3[] a1 = Barge2.depth2;
        if (a1 != null) {
            h = h * 31 + ((Object) a1 instanceof Crate3[] ? 1 : 2);
        }
        Barge2.depth2 = new Crate3[] {new Crate3(), new Crate3()};
        Calm2<Anvil1> o2 = n % 3 != 1 ? new Anvil1() : new Barge2();
        o2.carve2(new Anvil1());
        Crate3 o3 = new Crate3();
        Anvil1 o4 = o3.carve2(o3);
        o4.bulk1 = o4;
        Anvil1 o5 = o4.bulk1;
        if (o5 != null) {
            h = h * 31 + o5.blend1();
        }
        return h;
    }

    public Anvil1 carve2(Anvil1 x) {
        int h = 9576;
        h = h * 31 + x.blend1();
        State.trace = State.trace * 31 + h;
        return x;
    }
}
