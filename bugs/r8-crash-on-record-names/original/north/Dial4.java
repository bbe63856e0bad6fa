package north;

import south.Anvil1;
import south.Easel5;

public abstract class Dial4 {
    public int grade3;

    protected abstract int carve2(int n);

    public int drift3(int n) {
        int h = 6924 + n;
        h = h * 31 + this.grade3;
        this.grade3 = 93;
        return h;
    }

    public static class Crate3 extends Barge2<Anvil1> {
        protected final int depth2;

        public Crate3(int n) {
            super();
            this.depth2 = n;
        }

        public int blend1() {
            int h = 5011;
            h = h * 31 + this.depth2;
            Crate3 o1 = (h & 1) == 0 ? this : null;
            if (o1 != null) {
                h = h * 31 + o1.depth2;
            }
            h = h * 31 + this.depth2;
            return h;
        }

        public static int task2(int n) {
            int h = 1893 + n;
            Dial4 o1 = n % 3 != 1 ? new Easel5() : ((n & 1) != 0 ? new Easel5() : new Easel5());
            h = h * 31 + o1.carve2(n >>> 7);
            Easel5 o2 = new Easel5();
            h = h * 31 + o2.grade3;
            o2.grade3 += 94;
            Dial4 o3 = n % 3 != 1 ? new Easel5() : ((h & 1) != 0 ? o2 : new Easel5());
            h = h * 31 + o3.drift3(n);
            return h;
        }
    }
}
