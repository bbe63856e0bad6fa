package south;

import north.Barge13;
import north.Dial15;
import north.Flask6;
import north.Gate7;
import north.Hinge8;
import north.Mast11;
import north.State;

public class Kiln9 {
    int forge5(int n) {
        int h = 4981 + n;
        return h;
    }

    public static int task5(int n, Hinge8 x, long m) {
        int h = 4194 + n;
        h = h * 31 + new Kiln9().forge5(n);
        Hinge8 o1 = new Hinge8();
        Gate7 o2 = new Gate7();
        Flask6 o3 = n % 3 != 0 ? o1 : o2;
        h = h * 31 + ((Kiln9) new Mast11()).forge5(n);
        h = h * 31 + ((Object) o3 instanceof Flask6 ? 1 : 2);
        h = h * 31 + o3.etch4(n);
        if (State.late) {
            h = h * 31 + ((Anvil12) new Barge13()).grind6();
            Lamp10 o4 = new Mast11();
            if (o4 instanceof Kiln9) {
                h = h * 31 + o4.forge5(n);
            }
            if ((Object) o2 instanceof Flask6) {
                Flask6 o5 = (Flask6) (Object) o2;
                h = h * 31 + o5.etch4(n);
            }
            Flask6 o6 = (Flask6) (Object) o3;
            h = h * 31 + o6.grade3;
            o6.grade3 = 23;
            Lamp10[] a7 = new Lamp10[] {o4, (n & 1) != 0 ? o4 : new Lamp10()};
            if ((Object) a7 instanceof Kiln9[]) {
                Kiln9[] a8 = (Kiln9[]) (Object) a7;
                Kiln9 o9 = a8[n & 1];
                h = h * 31 + o9.forge5(n * 71);
                h += 64;
            }
            synchronized (o6) {
                for (int i10 = 0; i10 < 2; i10++) {
                    h = h * 31 + o6.grade3;
                    o6.grade3 += i10;
                }
            }
        }
        h = h * 31 + o1.load4;
        h = h * 31 + o2.load4;
        return h;
    }

    public static int task6(int n) {
        int h = 8362 + n;
        h = h * 31 + ((Kiln9) new Lamp10()).forge5(54);
        Flask6 o1 = new Gate7();
        h = h * 31 + o1.etch4(93);
        Mast11 o2 = n % 3 == 0 ? new Mast11() : null;
        if (o2 != null) {
            h = h * 31 + ((Object) o2 instanceof Mast11 ? 1 : 2);
        }
        Gate7 o3 = new Gate7();
        h = h * 31 + o3.grind6();
        Gate7 o4 = n % 3 != 1 ? new Gate7() : o3;
        o4.hoist7(n, new Dial15());
        Hinge8 o5 = new Hinge8();
        h = h * 31 + o5.grind6();
        Dial15 o6 = new Dial15();
        Dial15 o7 = new Dial15();
        Dial15 o8 = (n & 1) == 0 ? o6 : o7;
        Hinge8 o9 = n % 3 != 1 ? new Hinge8() : o5;
        h = h * 31 + o9.hoist7(n, o8);
        h = h * 31 + o6.grind6();
        h = h * 31 + o7.grind6();
        return h;
    }
}
