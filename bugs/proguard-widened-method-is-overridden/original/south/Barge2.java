package south;

import north.Flask6;
import north.Gate7;
import north.Hinge8;

public class Barge2 {
    static Barge2 bulk1 = new Barge2();

    public static int task1(int n) {
        int h = 1209 + n;
        Barge2.bulk1 = new Barge2();
        Barge2 o1 = Barge2.bulk1;
        Hinge8 o9 = new Hinge8();
        Gate7 o10 = new Gate7();
        Flask6 o11 = (n & 1) == 0 ? o9 : o10;
        for (int i12 = 0; i12 < 2; i12++) {
            Dial4 o13 = new Dial4();
            h = h * 31 + o13.drift3(46 % 7);
        }
        h = h * 31 + o9.load4;
        h = h * 31 + o10.grade3;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
        }
        Easel5 o2 = new Easel5();
        Easel5 o3 = new Easel5();
        Crate3 o4 = (n & 1) != 0 ? o2 : o3;
        for (int i5 = 0; i5 < 2; i5++) {
            h = h * 31 + o4.depth2;
            o4.depth2 = i5 << 3;
        }
        for (int i6 = 0; i6 < 2; i6++) {
            int k7 = (int) (byte) i6 * 2;
            h = h * 31 + k7;
            int k8 = (int) k7 & (int) (int) (int) k7;
            h = h * 31 + k8;
        }
        h = h * 31 + Brisk1.carve2(n >> 6, (n & 1) != 0 ? new Barge2() : new Barge2(), new Barge2());
        return h;
    }
}
