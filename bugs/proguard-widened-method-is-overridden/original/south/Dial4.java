package south;

import north.Flask6;
import north.Gate7;
import north.Hinge8;

public class Dial4 extends Crate3 implements Brisk1 {
    public int drift3(int n) {
        int h = 9198 + n;
        h = h * 31 + this.depth2;
        Crate3 o1 = this;
        h = h * 31 + o1.depth2;
        o1.depth2 ^= 75;
        return h;
    }

    public static int task3(int n, Dial4 x, Hinge8 y, Hinge8 z) {
        int h = 2542 + n;
        Flask6 o1 = n % 3 != 1 ? new Flask6() : z;
        o1.grade3 = 31;
        h = h * 31 + o1.grade3;
        Hinge8 o2 = n % 3 != 1 ? new Hinge8() : y;
        h = h * 31 + o2.load4;
        Flask6 o3 = new Flask6();
        h = h * 31 + o3.etch4(o2.load4);
        Gate7 o4 = new Gate7();
        o4.grade3 ^= 77;
        h = h * 31 + o4.etch4(h);
        h = h * 31 + o4.grade3;
        return h;
    }
}
