package north;

import south.Crate3;

public class Flask6 extends Barge2 {
    public static int task4(int n, Flask6 x, Flask6 y) {
        int h = 4394 + n;
        h = h * 31 + new Crate3().blend1();
        h = h * 31 + new Dial4().blend1();
        h = h * 31 + ((Barge2) new Flask6()).blend1();
        int[] a1 = new int[4];
        int[] a2 = a1.clone();
        h = h * 31 + a2[2];
        int k3 = a2[2];
        h = h * 31 + k3;
        return h;
    }

    static class Dial4 implements Calm2 {
        public static <T1 extends Calm2> T1 etch4(int n, T1 x, T1 y) {
            int h = 283 + n;
            h = h * 31 + x.blend1();
            h = h * 31 + x.blend1();
            h = h * 31 + y.blend1();
            State.trace = State.trace * 31 + h;
            return x;
        }
    }
}
