package north;

import south.Brisk1;
import south.Calm2;

public class Crate3 extends Barge2 implements Calm2 {
    public static <T1 extends Brisk1> int drift3(int n, T1 x, T1 y) {
        int h = 5771 + n;
        for (int i1 = 0; i1 < (n & 3) + 1; i1++) {
            Brisk1 o2 = State.late ? new Crate3() : x;
            if (o2 instanceof Barge2) {
                Barge2 o3 = (Barge2) o2;
                h = h * 31 + o3.depth2;
            }
            Barge2 o4 = new Barge2();
            o4.depth2 = i1;
            Barge2 o5 = o4.blend1(o4.depth2);
            h = h * 31 + o5.depth2;
            h = h * 31 + o4.depth2;
        }
        x.carve2(n >>> 2, x, new Barge2[] {new Barge2(), new Crate3()});
        y.carve2(h, x, new Barge2[] {new Barge2(), new Barge2()});
        for (Brisk1 o6 : new Brisk1[] {new Crate3(), new Crate3(), new Crate3(), new Crate3()}) {
            o6.carve2(35, x, new Crate3[] {new Crate3(), new Crate3()});
        }
        int k8 = Math.abs(n - n);
        h = h * 31 + k8;
        double k9 = (double) (byte) (double) h + (-0.0);
        h = h * 31 + Double.hashCode(k9);
        Barge2 o7 = Barge2.grade3;
        if (o7 != null) {
            h = h * 31 + o7.depth2;
            o7.carve2(n, o7, (h & 1) != 0 ? new Barge2[] {o7, o7} : new Barge2[] {new Barge2(), o7});
            h = h * 31 + o7.depth2;
        }
        return h;
    }
}
