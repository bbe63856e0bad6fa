import north.State;
import south.Gate7;
import south.Hinge8;

/** Inner, local and anonymous classes that capture their surroundings. */
public class Meters {
    private int total;

    interface Probe {
        int read(int time);
    }

    class Dial {
        private int turns;

        void turn(Probe probe) {
            total += probe.read(turns++);
        }

        public static <T1 extends Hinge8> T1 forge5(int n, T1 x) {
            int h = 2882 + n;
            if ((Object) x instanceof Hinge8) {
                Hinge8 o1 = (Hinge8) (Object) x;
                h = h * 31 + o1.etch4(new Gate7());
            }
            h = h * 31 + ((Object) x instanceof Hinge8 ? 1 : 2);
            h = h * 31 + x.etch4(new Gate7());
            State.trace = State.trace * 31 + h;
            return x;
        }
    }

    Probe offset(final int by) {
        class Offset implements Probe {
            public int read(int time) {
                return time + by;
            }
        }
        return new Offset();
    }

    Probe damped(final Probe source) {
        return new Probe() {
            public int read(int time) {
                return (source.read(time) - (total & 7)) / 2;
            }
        };
    }

    public static void main(String[] args) {
        Meters meters = new Meters();
        Dial dial = meters.new Dial();
        Probe raw = meters.offset(11);
        Probe smooth = meters.damped(raw);
        for (int i = 0; i < 300; i++) {
            dial.turn(i % 4 == 0 ? raw : smooth);
        }
        System.out.println(meters.total);
    }
}
