package north;

import south.Lamp10;

public class Mast11 extends Lamp10 {
    int forge5(int n) {
        int h = 7410 + n;
        if (State.late) {
            h += 67;
        }
        return h;
    }

    public static int task7(int n, Mast11 x) {
        int h = 6189 + n;
        h = h * 31 + new Mast11().forge5(29);
        Gate7 o1 = new Gate7();
        if ((Object) o1 instanceof Flask6) {
            Flask6 o2 = (Flask6) (Object) o1;
            h = h * 31 + o2.etch4(43);
            Flask6 o3 = (h & 1) == 0 ? o2 : new Flask6();
            o2.load4 += n - n;
            o3.load4 = n;
            h = h * 31 + o2.load4;
        }
        h = h * 31 + ((Object) o1 instanceof Gate7 ? 1 : 2);
        h = h * 31 + ((Dense3) new Crate14()).grind6();
        Dense3 o4 = n % 3 != 1 ? new Barge13() : new Crate14();
        h = h * 31 + o4.grind6();
        if (State.late) {
            h = h * 31 + new Dial15().grind6();
        }
        if (State.late) {
            Barge13 o5 = new Barge13();
            h = h * 31 + o5.hoist7(5, new Dial15());
            Dense3 o6 = new Crate14();
            h = h * 31 + o6.hoist7(60, new Dial15());
            Dense3 o7 = new Barge13();
            h = h * 31 + o7.hoist7(25, new Dial15());
        }
        Hinge8 o8 = new Hinge8();
        Hinge8 o9 = new Hinge8();
        Hinge8 o10 = (n & 1) == 0 ? o8 : o9;
        Flask6 o11 = n % 3 != 1 ? new Flask6() : ((n & 1) == 0 ? o10 : new Hinge8());
        h = h * 31 + o11.grade3;
        h = h * 31 + o11.knit8(n, new Crate14[] {new Crate14(), new Crate14()}, o10);
        h = h * 31 + o11.grade3;
        h = h * 31 + o8.grade3;
        return h;
    }
}
