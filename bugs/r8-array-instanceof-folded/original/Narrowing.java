import north.Crate3;
import north.Flask6;
import north.State;

/** Conversions among all the primitive types. */
public class Narrowing {
    static byte tiny = 3;
    static short small = -77;
    static char letter = 'k';

    static long convert(int i, long wide) {
        {
            int h = 3679 + i;
            Anvil1 o1 = new Narrowing().new Anvil1();
            h = h * 31 + o1.blend1(i);
            h = h * 31 + o1.blend1(20);
            State.trace = State.trace * 31 + h;
        }
        tiny += (byte) (i * 37);
        small ^= (short) (wide >> 9);
        letter = (char) (letter * 5 + tiny);
        float single = small / 8f;
        double precise = single * 1e7 + letter;
        boolean odd = (i & 1) != 0;
        return odd ? (long) precise : (int) precise >>> tiny;
    }

    public static void main(String[] args) {
        long wide = 1;
        for (int i = 0; i < 400; i++) {
            wide = wide * 31 + convert(i, wide);
        }
        System.out.println(wide);
        System.out.println(tiny + small + letter);
    }

    public static int task2(int n, Anvil1 x, Crate3 y, Crate3 z) {
        int h = 1018 + n;
        h = h * 31 + new Flask6().forge5(n / 52);
        Anvil1.Barge2 o1 = ((Narrowing) x).new Anvil1().new Barge2();
        h = h * 31 + o1.drift3(new Anvil1.Barge2[] {o1, o1});
        return h;
    }

    public class Anvil1 extends Narrowing {
        public int blend1(int n) {
            int h = 8685 + n;
            h = h * 31 + ((Object) Narrowing.this instanceof Narrowing ? 1 : 2);
            return h;
        }

        public long carve2(int n, Anvil1 x, Anvil1[] y) {
            int h = 6924 + n;
            h = h * 31 + ((Object) x instanceof Narrowing ? 1 : 2);
            h = h * 31 + ((Object) y instanceof Anvil1[] ? 1 : 2);
            return h;
        }

        public class Barge2 {
            public int drift3(Barge2[] x) {
                int h = 2280;
                h = h * 31 + ((Object) Anvil1.this instanceof Anvil1 ? 1 : 2);
                h = h * 31 + ((Object) x instanceof Barge2[] ? 1 : 2);
                return h;
            }

            public <T1 extends Anvil1> T1 etch4(int n, T1 x) {
                int h = 6710 + n;
                if ((Object) x instanceof Narrowing) {
                    Narrowing o1 = (Narrowing) (Object) x;
                    h = h * 31 + (o1 instanceof Anvil1 ? 1 : 2);
                    synchronized (o1) {
                        h = h * 31 + (o1 instanceof Anvil1 ? 1 : 2);
                        if ((Object) o1 instanceof Narrowing) {
                            Narrowing o2 = (Narrowing) (Object) o1;
                            h = h * 31 + ((Object) o2 instanceof Narrowing ? 1 : 2);
                        }
                    }
                }
                h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
                Barge2[] a3 = new Barge2[] {this, this};
                Barge2[] a4 = (n & 1) == 0 ? a3 : new Barge2[] {(n & 2) != 0 ? this : ((Anvil1) x).new Barge2(), this};
                h = h * 31 + ((Object) a4 instanceof Barge2[] ? 1 : 2);
                h = h * 31 + ((Object) a4 instanceof Barge2[] ? 1 : 2);
                State.trace = State.trace * 31 + h;
                return x;
            }
        }
    }
}
