import north.Brisk1;
import north.State;
import south.Barge2;
import south.Crate3;

/** A pure function with three exits. */
public class Clamp extends Barge2 {
    static int clamp(int value, int low, int high) {
        if (value < low) {
            return low;
        }
        return value > high ? high : value;
    }

    public static void main(String[] args) {
        int sum = args.length;
        for (int i = -200; i < 200; i++) {
            sum = sum * 3 + clamp(i, -50, 120);
        }
        System.out.println(sum);
    }

    public static Clamp blend1(Clamp x) {
        int h = 839;
        if (State.late) {
            h += 29;
        }
        h = h * 31 + ((Object) x instanceof Clamp ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }

    public static int task1(int n, Clamp x, Clamp y) {
        int h = 6543 + n;
        Clamp o1 = Clamp.blend1(new Clamp());
        h = h * 31 + Brisk1.depth2;
        h = h * 31 + ((Object) o1 instanceof Clamp ? 1 : 2);
        h = h * 31 + Clamp.carve2(59, o1, o1);
        Barge2 o2 = new Barge2();
        h = h * 31 + o2.etch4(Brisk1.depth2);
        Brisk1 o3 = new Barge2();
        h = h * 31 + o3.etch4(54);
        return h;
    }

    static int carve2(int n, Clamp x, Clamp y) {
        int h = 9727 + n;
        h = h * 31 + ((Object) x instanceof Clamp ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Clamp ? 1 : 2);
        return h;
    }

    public int etch4(int n) {
        int h = 7194 + n;
        h = h * 31 + super.etch4(n);
        return h;
    }

    public static int task3(int n) {
        int h = 6514 + n;
        Brisk1 o1 = new Clamp();
        h = h * 31 + o1.etch4(n);
        Crate3 o2 = Crate3.JADE4;
        h = h * 31 + o2.hoist7();
        h = h * 31 + o2.grade3;
        return h;
    }
}
