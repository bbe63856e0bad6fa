package south;

public class Easel5 extends Anvil1 {
    public static double bulk1;

    public static int task1(int n, Calm2 x, Barge2 y) {
        int h = 1433 + n;
        h = h * 31 + ((Brisk1<?>) new Barge2()).blend1();
        Barge2 o1 = (n & 1) == 1 ? null : y;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
        }
        Calm2 o2 = (n & 1) == 0 ? x : null;
        if (o2 != null) {
            h = h * 31 + (o2 instanceof Dial4 ? 1 : 2);
        }
        Anvil1 o3 = new Anvil1();
        Brisk1<?> o4 = (n & 2) == 0 ? y : o3;
        h = h * 31 + o4.blend1();
        h = h * 31 + new Anvil1().blend1();
        h = h * 31 + ((Anvil1) new Barge2()).blend1();
        return h;
    }

    public static int task2(int n) {
        int h = 6322 + n;
        h = h * 31 + new Crate3().blend1();
        h = h * 31 + new Easel5().blend1();
        h = h * 31 + ((Brisk1<?>) new Flask6()).blend1();
        h = h * 31 + Byte.toUnsignedInt((byte) n);
        h = h * 31 + Math.abs(31);
        h = h * 31 + new Flask6().blend1();
        Easel5.bulk1 = 38 % 999 * 1.25;
        h = h * 31 + (int) Easel5.bulk1;
        Barge2 o1 = n % 3 != 1 ? new Barge2() : new Flask6();
        h = h * 31 + o1.depth2;
        Easel5 o2 = new Easel5();
        Easel5 o3 = new Easel5();
        Easel5 o4 = (n & 1) != 0 ? o2 : o3;
        Barge2 o5 = new Flask6();
        try {
            o5.carve2(n, new Easel5());
        } catch (RuntimeException e6) {
            h += 21;
        }
        h = h * 31 + o2.blend1();
        h = h * 31 + o3.blend1();
        return h;
    }
}
