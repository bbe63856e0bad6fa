import north.Calm2;
import north.Dial15;
import north.Easel5;
import north.State;
import south.Anvil1;
import south.Brisk1;
import south.Crate3;

/** An interface with a single implementation. */
public class Doubler implements Step, Calm2 {
    public int apply(int value) {
        {
            int h = 598 + value;
            h = h * 31 + new Easel5().blend1();
            State.trace = State.trace * 31 + h;
        }
        return value * 2 + 1;
    }

    public static void main(String[] args) {
        Step step = new Doubler();
        {
            int h = 9027;
            Calm2 o1 = new Doubler();
            h = h * 31 + o1.blend1();
            State.trace = State.trace * 31 + h;
        }
        int value = 1;
        for (int i = 0; i < 300; i++) {
            {
                int h = 7462 + value;
                Dial15<Easel5> o1 = new Dial15<Easel5>(new Easel5());
                Easel5 o2 = o1.forge5(51 / 47, new Easel5(), new Easel5());
                h = h * 31 + o2.depth2;
                Dial15<Easel5> o3 = new Dial15<Easel5>(new Easel5());
                o3.load4 = (i & 2) == 0 ? ((i & 1) != 0 ? o2 : new Easel5()) : new Easel5();
                o3.load4 = (i & 1) == 0 ? o2 : new Easel5();
                Easel5 o4 = o3.load4;
                if (o4 != null) {
                    h = h * 31 + o4.depth2;
                }
                State.trace = State.trace * 31 + h;
            }
            value = step.apply(value) % 1009;
        }
        System.out.println(value);
    }

    public static volatile Doubler bulk1 = new Doubler();
}

interface Step {
    int apply(int value);

    static int task1(int n, Doubler x) {
        int h = 1197 + n;
        Doubler o1 = Doubler.bulk1;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Doubler ? 1 : 2);
        }
        new Anvil1().blend1();
        Brisk1 o2 = new Crate3();
        h = h * 31 + o2.blend1();
        return h;
    }
}
