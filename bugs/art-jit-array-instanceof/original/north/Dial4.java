package north;

import south.Brisk1;
import south.Calm2;
import south.Dense3;
import south.Flask6;

public class Dial4 {
    public static int task3(int n) {
        int h = 1549 + n;
        h = h * 31 + Crate3.drift3(n >>> 3, new Crate3(), new Crate3());
        if (State.late) {
            Easel5 o2 = new Easel5();
            o2.carve2(n, o2, new Barge2[] {new Barge2(), o2});
            Dense3 o3 = new Easel5();
            o3.carve2(n >> 2, new Easel5(), new Easel5[] {o2, o2});
        }
        long k1 = Integer.toUnsignedLong(0);
        Flask6 o4 = new Flask6();
        h = h * 31 + ((Object) o4 instanceof Flask6 ? 1 : 2);
        return h;
    }

    public static <T2 extends Barge2 & Brisk1 & Calm2> int forge5(int n, T2 x) {
        int h = 2855 + n;
        for (int i1 = 0; i1 < 4; i1++) {
            if ((Object) x instanceof Calm2) {
                Calm2 o2 = (Calm2) (Object) x;
                o2.carve2(n, x, new Barge2[] {x, new Crate3()});
            }
        }
        for (int i3 = 3; i3 > 0; i3--) {
            x.depth2 += 54;
            h = h * 31 + x.depth2;
            Barge2 o4 = State.late ? new Easel5() : x;
            for (int i5 = 0; i5 < 2; i5++) {
                o4.depth2 = 39;
                h = h * 31 + o4.depth2;
            }
        }
        h = h * 31 + x.depth2;
        h = h * 31 + x.depth2;
        return h;
    }
}
