package north;

import south.Lamp10;

public class Anvil1 {
    public static int task3(int n) {
        int h = 9516 + n;
        Flask6 o1 = new Flask6();
        h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
        Gate7 o2 = new Gate7();
        Flask6 o3 = o2.grade3;
        if (o3 != null) {
            h = h * 31 + ((Object) o3 instanceof Flask6 ? 1 : 2);
        }
        o2.grade3 = o1;
        h = h * 31 + new Mast11().drift3();
        h = h * 31 + new Lamp10().drift3();
        h = h * 31 + new Barge13().drift3();
        Mast11 o4 = new Mast11();
        o4.blend1(n);
        return h;
    }
}
