package south;

import north.Anvil1;

public class Barge2 extends Anvil1 implements Brisk1 {
    public int blend1(int n) {
        int h = 5002 + n;
        return h;
    }

    public static int task1(int n) {
        int h = 5035 + n;
        h = h * 31 + new Crate3().blend1(53 >> 5);
        Crate3.Easel5 o1 = new Crate3.Easel5();
        h = h * 31 + o1.bulk1;
        h = h * 31 + new Barge2().blend1(n);
        Barge2 o2 = new Barge2();
        Anvil1 o3 = (n & 2) == 0 ? o1 : o2;
        if (o3 instanceof Dial4) {
            Dial4 o4 = (Dial4) o3;
            h = h * 31 + ((Object) o4 instanceof Anvil1 ? 1 : 2);
        }
        h = h * 31 + o1.bulk1;
        h = h * 31 + new Crate3.Easel5().blend1(17);
        h = h * 31 + Brisk1.carve2(52);
        return h;
    }
}
