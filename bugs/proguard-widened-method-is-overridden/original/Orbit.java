import north.State;
import south.Brisk1;
import south.Crate3;

/** Floating-point arithmetic on immutable values, which stays far from overflow and underflow. */
public class Orbit {
    static final class Vector {
        final double x;
        final double y;

        Vector(double x, double y) {
            this.x = x;
            this.y = y;
        }

        Vector plus(Vector other, double scale) {
            {
                int h = 4444 + (int) scale;
                Anvil1 o1 = new Orbit().new Anvil1();
                o1.blend1();
                State.trace = State.trace * 31 + h;
            }
            return new Vector(x + other.x * scale, y + other.y * scale);
        }
    }

    public static void main(String[] args) {
        Vector place = new Vector(1, 0);
        Vector speed = new Vector(0, 0.75);
        float farthest = 0;
        for (int i = 0; i < 250; i++) {
            {
                int h = 4539 + (int) farthest;
                Crate3 o1 = new Crate3();
                synchronized (o1) {
                    h = h * 31 + o1.depth2;
                    if ((Object) o1 instanceof Crate3) {
                        Crate3 o2 = (Crate3) (Object) o1;
                        h = h * 31 + o2.drift3(o1.depth2);
                    }
                }
                short[] a3 = new short[4];
                for (int i4 = 0; i4 < 2; i4++) {
                    a3[0] = (short) 43;
                }
                h = h * 31 + a3[1];
                State.trace = State.trace * 31 + h;
            }
            speed = speed.plus(place, -0.0625);
            place = place.plus(speed, 0.0625);
            if (place.y > farthest) {
                farthest = (float) place.y;
            }
        }
        System.out.println(Double.doubleToLongBits(place.x));
        System.out.println(Float.floatToIntBits(farthest));
    }

    public class Anvil1 extends Orbit implements Brisk1 {
        public int blend1() {
            int h = 6855;
            h = h * 31 + (Orbit.this instanceof Anvil1 ? 1 : 2);
            return h;
        }
    }
}
