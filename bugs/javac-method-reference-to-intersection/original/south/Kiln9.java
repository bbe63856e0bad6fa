package south;

import north.Lamp10;
import north.Mast11;
import north.State;

public class Kiln9 extends Hinge8 implements Firm4 {
    public static int task6(int n) {
        int h = 3942 + n;
        Lamp10 o1 = new Lamp10();
        Lamp10 o2 = new Lamp10();
        Hinge8 o3 = (n & 1) != 0 ? o1 : o2;
        h = h * 31 + o3.grade3;
        h = h * 31 + o1.grade3;
        return h;
    }

    static int grind6(int n, Kiln9[] x) {
        return 5164 + n;
    }

    public static int task9(int n) {
        int h = 6558 + n;
        h = h * 31 + Kiln9.grind6(56, (n & 2) != 0 ? new Kiln9[] {new Kiln9(), State.late ? new Kiln9() : new Kiln9()} : new Kiln9[] {new Kiln9(), new Kiln9()});
        Barge13 o1 = new Barge13();
        h = h * 31 + o1.mark5;
        Barge13 o2 = new Barge13();
        Lamp10 o3 = o2.hoist7(State.late ? new Mast11() : new Mast11());
        h = h * 31 + o3.drift3(70);
        return h;
    }

    private static class Barge13 {
        private int mark5 = 70;

        private Lamp10 hoist7(Mast11 x) {
            int h = 7123;
            h = h * 31 + ((Object) x instanceof Mast11 ? 1 : 2);
            h = h * 31 + this.mark5;
            State.trace = State.trace * 31 + h;
            return new Lamp10();
        }
    }
}
