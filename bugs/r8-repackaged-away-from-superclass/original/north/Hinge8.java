package north;

import south.Flask6;

public class Hinge8 extends Easel5 {
    public static int task6(int n) {
        int h = 7335 + n;
        Flask6.Gate7 o1 = new Flask6().new Gate7();
        h = h * 31 + o1.carve2(h);
        Hinge8 o2 = new Hinge8();
        h = h * 31 + o2.drift3();
        return h;
    }

    public int drift3() {
        int h = 8970;
        Easel5 o1 = new Easel5();
        Barge2 o2 = o1;
        for (int i3 = 0; i3 < 3; i3++) {
            o2 = new Barge2();
        }
        Barge2 o4 = o2;
        if ((Object) this instanceof Hinge8) {
            Hinge8 o5 = (Hinge8) (Object) this;
            h = h * 31 + ((Object) o5 instanceof Hinge8 ? 1 : 2);
        }
        return h;
    }
}
