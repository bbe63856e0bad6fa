package north;

import south.Easel5;

public non-sealed class Barge2 extends Anvil1 implements Brisk1 {
    public static int task5(int n, Brisk1 x, Barge2 y) {
        int h = 934 + n;
        Flask6 o1 = (n & 1) == 0 ? new Flask6() : new Flask6();
        o1.grade3 ^= h;
        h = h * 31 + o1.grade3;
        return h;
    }

    public static int task6(int n, Calm2 x) {
        int h = 9305 + n;
        Flask6 o1 = new Flask6();
        h = h * 31 + o1.forge5(n, new Easel5());
        h = h * 31 + o1.forge5(35, new Easel5());
        return h;
    }

    private static class Flask6 {
        private int grade3 = 9;

        private int forge5(int n, Calm2 x) {
            int h = 3010 + n;
            h = h * 31 + (x instanceof Easel5 ? 1 : 2);
            h = h * 31 + this.grade3;
            this.grade3 = 99;
            return h;
        }
    }
}
