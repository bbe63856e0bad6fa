package north;

import south.Anvil1;

public class Easel5 implements Dense3 {
    public int depth2;

    public static int task2(int n, Flask6 x) {
        int h = 1275 + n;
        h = h * 31 + ((Anvil1) new Barge2()).blend1();
        if ((Object) x instanceof Flask6) {
            Flask6 o1 = (Flask6) (Object) x;
            h = h * 31 + o1.blend1();
        }
        int k2 = 10;
        h = h * 31 + k2;
        int k3 = Math.abs((int) k2 / ((int) k2 | 1));
        h = h * 31 + k3;
        double k4 = (double) n / (-1.5);
        h = h * 31 + Double.hashCode(k4);
        return h;
    }

    public void carve2(int n, Calm2[] x) {
        int h = 8633 + n;
        this.depth2 ^= n;
        Easel5 o1 = (Easel5) ((n & 1) == 1 ? new Flask6[] {new Flask6(), new Flask6()} : (Object) this);
        this.depth2 = 68;
        h = h * 31 + ((Object) x instanceof Flask6.Dial4[] ? 1 : 2);
        h = h * 31 + this.depth2;
        this.depth2 = 90;
        State.trace = State.trace * 31 + h;
    }

    public static int task6(int n) {
        int h = 3070 + n;
        Easel5 o1 = new Easel5();
        h = h * 31 + o1.depth2;
        try {
            o1.carve2(o1.depth2, new Easel5[] {o1, new Easel5()});
        } catch (RuntimeException e2) {
            h += 8;
        }
        h = h * 31 + o1.depth2;
        return h;
    }
}
