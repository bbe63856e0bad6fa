package south;

import north.Hinge8;

public class Easel5 extends Dial4 {
    public static int task2(int n, Crate3 x, Easel5 y) {
        int h = 7291 + n;
        Hinge8 o1 = n % 3 != 1 ? ((n & 1) == 0 ? Hinge8.JADE4 : Hinge8.JADE4) : ((n & 2) == 0 ? Hinge8.ONYX5 : Hinge8.AMBER6);
        h = h * 31 + o1.bulk1;
        class Local6 implements Brisk1 {
            public int blend1(int k2, Anvil1 o3, Anvil1 o4) {
                int h5 = 5980 + n;
                h5 = h5 * 31 + o3.ordinal();
                h5 = h5 * 31 + o4.ordinal();
                return h5;
            }
        }
        Brisk1 o7 = new Local6();
        h = h * 31 + o7.blend1(46, Anvil1.CORAL3, (n & 2) != 0 ? (n % 3 != 0 ? Anvil1.CORAL3 : Anvil1.BERYL2) : Anvil1.BERYL2);
        return h;
    }
}
