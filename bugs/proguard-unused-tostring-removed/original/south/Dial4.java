package south;

import north.Crate3;
import north.Easel5;
import north.Flask6;
import north.Gate7;
import north.State;

public class Dial4 {
    public static int task2(int n) {
        int h = 990 + n;
        if (State.late) {
            Crate3 o1 = new Crate3();
            h = h * 31 + (int) o1.depth2;
        }
        Flask6 o2 = new Flask6();
        Gate7 o3 = new Gate7();
        Easel5 o4 = (n & 1) == 0 ? o2 : o3;
        if ((Object) o4 instanceof Easel5) {
            Easel5 o5 = (Easel5) (Object) o4;
            o5.grade3 = n;
            h = h * 31 + o5.grade3;
            Easel5 o6 = o5;
            if (n % 3 == 0) {
                o6 = new Easel5();
            }
            Easel5 o7 = o6;
            h = h * 31 + o7.grade3;
            o7.grade3 = 63;
        }
        h = h * 31 + o2.grade3;
        h = h * 31 + o3.grade3;
        return h;
    }
}
