import north.State;
import south.Crate3;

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
        {
            int h = 3142;
            Crate3 o1 = new Crate3();
            h = h * 31 + (int) o1.etch4(h, (h & 1) != 0 ? o1 : new Crate3(), o1);
            State.trace = State.trace * 31 + h;
        }
        for (int i = 0; i < 300; i++) {
            dial.turn(i % 4 == 0 ? raw : smooth);
        }
        System.out.println(meters.total);
    }
}
