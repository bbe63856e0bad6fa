package north;

import south.Dial4;

public class Flask6 extends Easel5 {
    int carve2() {
        int h = 675;
        return h;
    }

    public static int task5(int n) {
        int h = 5676 + n;
        h = h * 31 + new Flask6().carve2();
        Easel5 o6 = new Easel5();
        h = h * 31 + o6.hoist7(n, new Hinge8());
        Dial4 o1 = new Easel5();
        for (int i2 = 0; i2 < 3; i2++) {
            Flask6 o3 = new Flask6();
            Easel5 o4 = new Easel5();
            Easel5 o5 = n % 3 != 0 ? o3 : o4;
            h = h * 31 + (o1 instanceof Flask6 ? 1 : 2);
            h = h * 31 + o3.carve2();
            h = h * 31 + (o4 instanceof Flask6 ? 1 : 2);
        }
        Barge2 o7 = new Barge2();
        o7.load4 = new Hinge8();
        Dense3 o8 = o7.load4;
        if (o8 != null) {
            h = h * 31 + o8.grind6(20);
        }
        h = h * 31 + ((Keen5) new Anvil12()).knit8();
        return h;
    }
}
