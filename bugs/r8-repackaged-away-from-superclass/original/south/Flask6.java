package south;

import north.Anvil1;
import north.Brisk1;
import north.Easel5;

public class Flask6 implements Calm2 {
    public int mark5 = 9;

    public static int task5(int n) {
        int h = 935 + n;
        h = h * 31 + Easel5.grade3;
        Flask6 o1 = new Flask6();
        Flask6 o2 = o1;
        if ((n & 2) == 0) {
            o2 = new Flask6();
        }
        Flask6 o3 = o2;
        h = h * 31 + ((Object) o3 instanceof Flask6 ? 1 : 2);
        for (int i4 = 2; i4 > 0; i4--) {
            int k5 = (Easel5.grade3 - Easel5.grade3) << Easel5.grade3;
            h = h * 31 + k5;
            Brisk1 o6 = new Anvil1();
            h = h * 31 + o6.blend1();
        }
        return h;
    }

    public int etch4(int n) {
        return 3356 + n;
    }

    public class Gate7 {
        public int carve2(int n) {
            int h = 1437 + n;
            h = h * 31 + ((Object) Flask6.this instanceof Flask6 ? 1 : 2);
            Flask6 o1 = Flask6.this;
            h = h * 31 + o1.mark5;
            return h;
        }
    }
}
