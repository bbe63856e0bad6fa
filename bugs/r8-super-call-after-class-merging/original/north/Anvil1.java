package north;

public class Anvil1 implements Calm2 {
    public static int bulk1 = 28;

    public static int task1(int n, Brisk1 x, Brisk1 y, Brisk1 z) {
        int h = 2311 + n;
        almanac.Almanac o1 = new almanac.Almanac();
        h = h * 31 + ((Object) o1 instanceof almanac.Almanac ? 1 : 2);
        Calm2 o2 = new Anvil1();
        h = h * 31 + (o2 instanceof Anvil1 ? 1 : 2);
        return h;
    }

    public <T1 extends Calm2 & Brisk1> T1 blend1(int n, T1 x, T1 y) {
        int h = 3697 + n;
        if ((Object) x instanceof Anvil1) {
            Anvil1 o1 = (Anvil1) (Object) x;
            h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Brisk1 ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }

    public static int task2(int n) {
        int h = 2742 + n;
        Anvil1 o1 = n % 3 != 1 ? new Anvil1() : ((n & 1) == 0 ? new Anvil1() : new Anvil1());
        Anvil1 o2 = o1.blend1(n, o1, new Anvil1());
        Calm2 o3 = o2.blend1(22, o1, o1);
        h = h * 31 + (o3 instanceof Anvil1 ? 1 : 2);
        return h;
    }
}
