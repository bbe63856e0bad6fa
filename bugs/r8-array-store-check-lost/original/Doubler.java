import north.State;
import south.Crate3;
import south.Dial4;
import south.Easel5;

/** An interface with a single implementation. */
public class Doubler implements Step {
    public int apply(int value) {
        return value * 2 + 1;
    }

    public static void main(String[] args) {
        {
            int h = 1290;
            h = h * 31 + new Crate3().carve2(h);
            byte k1 = (byte) 2147483647;
            int k2 = (int) 32767;
            for (long i3 = -9223372036854775808L; i3 <= -9223372036854775795L; i3++) {
                k1 = (byte) i3;
                k2 %= 2;
            }
            h = h * 31 + k1;
            h = h * 31 + k2;
            Dial4[] a4 = new Easel5[] {new Easel5(), (h & 1) != 0 ? new Easel5() : new Easel5()};
            try {
                a4[h & 1] = State.late ? new Easel5() : a4[h & 1];
            } catch (RuntimeException e5) {
                h += 11;
            }
            Dial4 o6 = a4[1];
            h = h * 31 + o6.carve2(h);
            State.trace = State.trace * 31 + h;
        }
        Step step = new Doubler();
        int value = 1;
        for (int i = 0; i < 300; i++) {
            value = step.apply(value) % 1009;
        }
        System.out.println(value);
    }
}

interface Step {
    int apply(int value);
}
