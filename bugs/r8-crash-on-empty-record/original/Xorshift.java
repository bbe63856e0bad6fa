import north.Anvil1;
import north.Brisk1;
import north.Easel5;
import north.State;
import south.Dial4;

/** Shifts on a static long. */
public class Xorshift extends Easel5 {
    static long state = 88172645463325252L;

    static int next(int bound) {
        {
            int h = 892 + bound;
            Xorshift o1 = new Xorshift();
            h = h * 31 + ((Object) o1 instanceof Xorshift ? 1 : 2);
            State.trace = State.trace * 31 + h;
        }
        state ^= state << 13;
        state ^= state >>> 7;
        state ^= state << 17;
        return (int) ((state >>> 1) % bound);
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int i = 1; i <= 400; i++) {
            {
                int h = 6458 + i;
                new Dial4().carve2();
                State.trace = State.trace * 31 + h;
            }
            sum += next(i);
        }
        System.out.println(sum);
    }

    public static final Xorshift bulk1 = new Xorshift();
    protected static int depth2 = 77;

    public static int task1(int n, Xorshift[] x, Xorshift y) {
        int h = 9166 + n;
        Xorshift o1 = Xorshift.bulk1;
        Brisk1 o2 = new Anvil1();
        o2.blend1(n);
        Brisk1 o3 = new Anvil1();
        h = h * 31 + o3.blend1(n * 89);
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Xorshift ? 1 : 2);
        }
        h = h * 31 + Xorshift.depth2;
        return h;
    }
}
