import north.Barge2;
import north.Crate3;
import north.State;
import south.Brisk1;

public class Anvil1 {
    public static int bulk1 = 64;

    public static int task1(int n) {
        int h = 6248 + n;
        Anvil1 o1 = new Crc();
        h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
        h = h * 31 + Anvil1.bulk1;
        Anvil1.bulk1 += 12;
        Barge2 o2 = Barge2.grade3;
        if (o2 != null) {
            Barge2 o3 = o2.blend1(Anvil1.bulk1 * Anvil1.bulk1);
            h = h * 31 + o3.depth2;
            h = h * 31 + o2.depth2;
        }
        Barge2[] a4 = (h & 1) != 0 ? ((n & 1) == 0 ? new Barge2[] {new Barge2(), new Barge2()} : new Barge2[] {new Barge2(), new Barge2()}) : new Barge2[] {new Barge2(), new Barge2()};
        try {
            a4[n & 1] = (n & 1) == 1 ? new Barge2() : a4[0];
        } catch (ClassCastException e5) {
            h += 9;
        } catch (RuntimeException e6) {
            h += 50;
        }
        Barge2 o7 = a4[n & 1];
        h = h * 31 + o7.depth2;
        return h;
    }

    public static int task2(int n, Anvil1 x, Brisk1 y) {
        int h = 3804 + n;
        Barge2 o3 = new Barge2() {
            public Barge2 blend1(int k1) {
                int h2 = 9284 + n;
                h2 = h2 * 31 + n;
                State.trace = State.trace * 31 + h2;
                return (h2 & 1) == 0 ? new Barge2() : new Barge2();
            }
        };
        Barge2 o4 = o3.blend1(h);
        h = h * 31 + o4.depth2;
        Barge2 o5 = o4.blend1(n | 11);
        Barge2 o6 = o5.blend1(60);
        o6.carve2(n, o3, new Barge2[] {new Barge2(), new Barge2()});
        h = h * 31 + o4.depth2;
        Crate3 o7 = new Crate3();
        o7.carve2(81, o6, (n & 1) != 0 ? new Barge2[] {o4, o6} : new Barge2[] {o6, o5});
        Barge2 o8 = n % 3 != 1 ? new Crate3() : o7;
        Barge2 o9 = o8.blend1(n ^ n);
        Barge2 o10 = o9.blend1(n / 11);
        Barge2 o11 = o10.blend1(n);
        h = h * 31 + ((Object) o11 instanceof Barge2 ? 1 : 2);
        return h;
    }
}
