import north.Anvil1;
import north.Brisk1;
import north.Crate3;
import north.State;
import south.Barge2;
import south.Calm2;
import south.Dial4;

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
            return new Vector(x + other.x * scale, y + other.y * scale);
        }
    }

    public static void main(String[] args) {
        {
            int h = 4153;
            h = h * 31 + ((Brisk1) new Dial4()).blend1();
            Dial4 o1 = (h & 1) != 0 ? new Dial4() : null;
            if (o1 != null) {
                h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
                if ((Object) o1 instanceof Calm2) {
                    Calm2 o2 = (Calm2) (Object) o1;
                    h = h * 31 + o2.blend1();
                }
            }
            State.trace = State.trace * 31 + h;
        }
        Vector place = new Vector(1, 0);
        {
            int h = 8966;
            h = h * 31 + new Crate3().blend1();
            State.trace = State.trace * 31 + h;
        }
        Vector speed = new Vector(0, 0.75);
        float farthest = 0;
        for (int i = 0; i < 250; i++) {
            speed = speed.plus(place, -0.0625);
            place = place.plus(speed, 0.0625);
            if (place.y > farthest) {
                farthest = (float) place.y;
            }
        }
        {
            int h = 3981 + (int) farthest;
            h = h * 31 + ((Calm2) new Barge2()).blend1();
            State.trace = State.trace * 31 + h;
        }
        System.out.println(Double.doubleToLongBits(place.x));
        System.out.println(Float.floatToIntBits(farthest));
    }

    static int bulk1;

    public static int task1(int n, Orbit x, Orbit y) {
        int h = 6771 + n;
        if (State.late) {
            h = h * 31 + Orbit.bulk1;
            Orbit.bulk1 ^= 14;
            int k1 = (int) 127;
            int k2 = (int) 32;
            for (int i3 = 2147483647; i3 >= 2147483636; i3--) {
                for (int i4 = 0; i4 < ((int) i3 & 3); i4++) {
                    k1 += (int) (double) h + 16;
                    k2 ^= (int) (short) (int) k1 % ((int) k2 | 1);
                }
            }
            h = h * 31 + k1;
            h = h * 31 + k2;
            h = h * 31 + Orbit.bulk1;
        }
        h = h * 31 + new Anvil1().blend1();
        h = h * 31 + ((Brisk1) new Anvil1()).blend1();
        try {
            int k5 = State.late ? -1 : 0;
            Orbit.bulk1 ^= 77;
            int k6 = new long[1][k5].length;
            Orbit.bulk1 = n;
        } catch (RuntimeException e7) {
            h += 73;
        }
        h = h * 31 + Orbit.bulk1;
        Brisk1 o8 = new Anvil1();
        h = h * 31 + o8.blend1();
        return h;
    }
}
