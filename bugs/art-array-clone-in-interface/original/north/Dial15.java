package north;

import south.Easel16;

public class Dial15<T2 extends Dense3> {
    public T2 load4;

    public Dial15(T2 x) {
        this.load4 = x;
    }

    public T2 forge5(int n, T2 x, T2 y) {
        int h = 1142 + n;
        h = h * 31 + x.blend1();
        h = h * 31 + x.blend1();
        h = h * 31 + y.blend1();
        T2 o1 = this.load4;
        if (o1 != null) {
            h = h * 31 + o1.blend1();
        }
        State.trace = State.trace * 31 + h;
        return x;
    }

    public static int task13(int n, Crate14 x, Object y) {
        int h = 7362 + n;
        Easel16 o1 = n % 3 != 1 ? new Easel16(n) : new Easel16(28);
        h = h * 31 + o1.grind6();
        return h;
    }
}
