package south;

import north.Barge13;
import north.State;

public class Anvil12 extends Mast11 {
    public int carve2(int n, Anvil1 x) {
        int h = 3212 + n;
        h = h * 31 + x.bulk1;
        x.bulk1 = 32;
        h = h * 31 + this.mark5;
        Kiln9 o1 = new Kiln9();
        o1.toString();
        for (int i2 = 0; i2 < (n & 3) + 1; i2++) {
            h = h * 31 + this.mark5;
            this.mark5 += 31;
        }
        return h;
    }

    public static int task7(int n, Mast11 x) {
        int h = 2962 + n;
        if (State.late) {
            Mast11 o1 = new Anvil12();
            h = h * 31 + o1.carve2(n, (n & 1) == 0 ? new Anvil1() : new Anvil1());
        }
        Mast11 o2 = Anvil12.pace6;
        if (o2 != null) {
            h = h * 31 + o2.mark5;
            h = h * 31 + Barge13.span7;
            h = h * 31 + o2.mark5;
        }
        Mast11 o3 = Mast11.pace6;
        if (o3 != null) {
            h = h * 31 + o3.mark5;
        }
        return h;
    }
}
