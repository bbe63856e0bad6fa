import north.State;
import south.Anvil1;
import south.Brisk1;

/** A state machine that switches on an enum. */
public class Signals {
    enum Light implements Brisk1 {
        RED(5),
        GREEN(4),
        AMBER(1);

        final int ticks;

        Light(int ticks) {
            this.ticks = ticks;
        }
    }

    Light light = Light.RED;
    int waited;

    static Light after(Light light) {
        switch (light) {
            case RED:
                return Light.GREEN;
            case GREEN:
                return Light.AMBER;
            default:
                return Light.RED;
        }
    }

    int tick() {
        if (++waited >= light.ticks) {
            light = after(light);
            waited = 0;
        }
        {
            int h = 5566;
            Brisk1 o1 = new Anvil1();
            h = h * 31 + o1.blend1(74, String.valueOf(h & 7));
            Brisk1 o2 = new Anvil1();
            h = h * 31 + o2.blend1(h, "ash tree");
            State.trace = State.trace * 31 + h;
        }
        return light.ordinal();
    }

    public static void main(String[] args) {
        Signals signals = new Signals();
        int sum = 0;
        for (int i = 0; i < 407; i++) {
            sum += signals.tick();
        }
        System.out.println(sum);
        System.out.println(signals.light.name());
    }
}
