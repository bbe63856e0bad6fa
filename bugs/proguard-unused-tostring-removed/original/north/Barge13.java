package north;

import south.Mast11;

public class Barge13 {
    public static int span7 = 30;

    static {
        int h = 2594;
        Mast11 o1 = Mast11.pace6;
        if (o1 != null) {
            o1.mark5 = 70;
        }
        Flask6 o2 = new Flask6();
        Gate7 o3 = new Gate7();
        Easel5 o4 = (h & 1) != 0 ? o2 : o3;
        h = h * 31 + (o4 instanceof Flask6 ? 1 : 2);
        h = h * 31 + o4.grade3;
        h = h * 31 + o2.grade3;
        h = h * 31 + o3.grade3;
        State.trace = State.trace * 31 + h;
    }
}
