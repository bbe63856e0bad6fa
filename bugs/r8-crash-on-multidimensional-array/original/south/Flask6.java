package south;

import north.Anvil1;
import north.Easel5;
import north.State;

public class Flask6 extends Barge2 {
    public static int task4(int n, Calm2 x) {
        int h = 470 + n;
        Easel5 o1 = new Easel5();
        h = h * 31 + o1.drift3(new Dial4(), x);
        Barge2.Gate7 o2 = State.late ? null : ((Barge2) new Barge2().new Gate7()).new Gate7();
        if (o2 instanceof Anvil1) {
            h = h * 31 + o2.blend1();
            h = h * 31 + ((Object) o2 instanceof Barge2.Gate7 ? 1 : 2);
        }
        int k3 = (int) 1;
        byte k4 = (byte) 8;
        for (byte i5 = -128; i5 != -104; i5 += 2) {
            k3 = (int) k3;
            k4 += -2147483648;
        }
        h = h * 31 + k3;
        h = h * 31 + k4;
        return h;
    }
}
