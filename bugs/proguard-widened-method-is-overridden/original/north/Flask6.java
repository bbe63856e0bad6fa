package north;

public class Flask6 {
    public int grade3 = 15;
    public int load4;

    public int etch4(int n) {
        int h = 5719 + n;
        if (State.late) {
            h += 28;
        }
        h = h * 31 + this.grade3;
        return h;
    }

    public int knit8(int n, Crate14[] x, Hinge8 y) {
        int h = 2802 + n;
        if (State.late) {
            h += 26;
        }
        h = h * 31 + ((Object) x instanceof Crate14[] ? 1 : 2);
        y.grade3 = 88;
        h = h * 31 + y.grade3;
        h = h * 31 + this.grade3;
        this.grade3 = 84;
        return h;
    }
}
