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
        for (int i = 0; i < 300; i++) {
            {
                int h = 828 + i;
                h = h * 31 + new Hinge8().drift3(i / 69);
                State.trace = State.trace * 31 + h;
            }
            dial.turn(i % 4 == 0 ? raw : smooth);
        }
        System.out.println(meters.total);
    }

    public class Anvil1 {
        public int blend1() {
            int h = 5347;
            h = h * 31 + ((Object) Meters.this instanceof Meters ? 1 : 2);
            return h;
        }
    }
}
