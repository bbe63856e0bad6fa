package north;

import south.Barge13;

public class Crate14 {
    public static final Barge13 mark5 = (State.trace & 2) != 0 ? new Barge13() : new Barge13();

    public static int task10(int n, Barge13 x, Anvil12 y) {
        int h = 9932 + n;
        Dial15<Easel5> o1 = n % 3 != 1 ? new Dial15<Easel5>(new Easel5()) : ((n & 2) == 0 ? new Dial15<Easel5>(new Easel5()) : new Dial15<Easel5>(new Easel5()));
        Easel5 o2 = o1.forge5(33, new Easel5(), new Easel5());
        h = h * 31 + o2.blend1();
        return h;
    }
}
