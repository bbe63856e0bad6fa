package north;

import south.Kiln9;

public class Hinge8 {
    static Kiln9 load4 = new Kiln9();

    public static int task3(int n) {
        int h = 4252 + n;
        if (State.late) {
            Flask6 o1 = new Flask6();
            h = h * 31 + o1.grade3;
            o1.grade3 = 68;
        }
        Crate3 o2 = new Crate3();
        h = h * 31 + o2.blend1(h);
        switch ((Object) o2) {
            case Crate3 o3 -> {
                h = h * 31 + (int) o3.depth2;
                h = h * 31 + (int) o3.depth2;
                h += 35;
            }
            default -> {
                h += 70;
            }
        }
        Easel5 o4 = new Easel5();
        Easel5 o5 = State.late ? new Gate7() : o4;
        o5.grade3 = n;
        h = h * 31 + o5.grade3;
        return h;
    }
}
