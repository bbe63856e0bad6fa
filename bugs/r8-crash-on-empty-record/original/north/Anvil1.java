package north;

import south.Barge2;
import south.Dial4;

public class Anvil1 implements Brisk1 {
    public static int task2(int n) {
        int h = 5221 + n;
        new Barge2().carve2();
        Barge2 o1 = n % 3 != 1 ? new Barge2() : new Dial4();
        h = h * 31 + o1.carve2();
        Dial4.Flask6.Gate7 o2 = new Dial4.Flask6.Gate7(n);
        h = h * 31 + o2.grade3();
        Dial4.Flask6.Gate7 o3 = new Dial4.Flask6.Gate7(87);
        h = h * 31 + o3.grade3();
        return h;
    }

    public static int task4(int n, Dial4.Flask6.Gate7[] x) {
        int h = 3569 + n;
        Easel5 o2 = n % 3 != 1 ? new Easel5() : ((n & 1) == 0 ? new Easel5() : new Easel5());
        h = h * 31 + o2.load4;
        Dial4.Flask6 o1 = new Dial4.Flask6();
        h = h * 31 + o1.etch4(49, new Dial4.Flask6.Gate7(72));
        return h;
    }
}
