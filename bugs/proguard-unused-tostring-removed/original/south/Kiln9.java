package south;

import north.Barge2;
import north.State;

public class Kiln9 implements Calm2 {
    public String toString() {
        int h = 7106;
        Mast11 o1 = new Anvil12();
        o1.drift3(h * h, new Barge2(h, new Barge2()), new Barge2());
        State.trace = State.trace * 31 + h;
        return "birch";
    }

    public static int task6(int n) {
        int h = 1959 + n;
        Anvil12 o1 = new Anvil12();
        o1.mark5 = 68;
        h = h * 31 + o1.carve2(o1.mark5 + 43, new Anvil1());
        h = h * 31 + o1.mark5;
        Anvil12 o2 = n % 3 != 1 ? new Anvil12() : o1;
        h = h * 31 + o2.mark5;
        return h;
    }
}
