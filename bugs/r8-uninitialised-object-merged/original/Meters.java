import north.State;
import south.Dense3;

/** Inner, local and anonymous classes that capture their surroundings. */
public class Meters {
    private int total;

    interface Probe {
        int read(int time);
    }

    class Dial implements Dense3 {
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
        {
            int h = 4380;
            Anvil1 o1 = new Anvil1();
            h = h * 31 + o1.bulk1;
            h = h * 31 + switch (h & 1) {
                case 0 -> {
                    try {
                        int[] a2 = new int[4];
                        int k3 = (h & 1) == 1 ? 99 : 1;
                        a2[k3] = 15 << 4;
                        h += 83;
                    } catch (RuntimeException e4) {
                        h += 89;
                    }
                    yield h;
                }
                default -> {
                    yield h >>> 4;
                }
            };
            State.trace = State.trace * 31 + h;
        }
        Meters meters = new Meters();
        Dial dial = meters.new Dial();
        Probe raw = meters.offset(11);
        Probe smooth = meters.damped(raw);
        for (int i = 0; i < 300; i++) {
            dial.turn(i % 4 == 0 ? raw : smooth);
        }
        System.out.println(meters.total);
    }

    private int blend1(int n, Anvil1.Barge2 x, Anvil1 y) {
        int h = 2255 + n;
        h = h * 31 + x.bulk1;
        x.bulk1 = 87;
        h = h * 31 + y.bulk1;
        Anvil1[] a1 = new Anvil1.Barge2[] {x, x};
        try {
            a1[1] = (h & 1) == 1 ? new Anvil1() : a1[0];
        } catch (RuntimeException e2) {
            h += 95;
        }
        Anvil1 o3 = a1[0];
        h = h * 31 + o3.bulk1;
        return h;
    }
}
