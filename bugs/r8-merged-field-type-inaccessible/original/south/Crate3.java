package south;

import north.Barge13;
import north.Calm2;
import north.Easel16;
import north.Flask17;
import north.Mast11;

public class Crate3 implements Brisk1 {
    public int blend1(int n) {
        int h = 1294 + n;
        Barge2 o1 = Brisk1.depth2;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
        }
        return h;
    }

    public static int task2(int n, Dial4 x, Easel5 y) {
        int h = 2443 + n;
        Calm2 o1 = n % 3 != 1 ? new Mast11() : new Barge13();
        Easel16 o2 = (h & 1) != 0 ? new Easel16() : new Easel16();
        Barge13 o3 = o2.load4;
        if (o3 != null) {
            h = h * 31 + o3.drift3();
        }
        Flask17 o4 = new Flask17();
        o4.mark5 = new Barge13();
        Barge13 o5 = o4.mark5;
        if (o5 != null) {
            o5.drift3();
        }
        h = h * 31 + o1.drift3();
        Gate18 o6 = Gate18.BERYL2;
        h = h * 31 + o6.pace6;
        Gate18 o7 = Gate18.BERYL2;
        String s8 = o7.span7;
        if (s8 != null) {
            h = h * 31 + s8.hashCode();
        }
        return h;
    }

    public static class Easel5 extends Barge2 {
        int bulk1 = 8;
    }
}
