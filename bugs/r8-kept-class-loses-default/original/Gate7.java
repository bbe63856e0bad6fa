public class Gate7 implements Brisk1 {
    private int drift3(int n) {
        int h = 3760 + n;
        return h;
    }

    public static int task2(int n) {
        int h = 1207 + n;
        h = h * 31 + new Gate7().drift3(n);
        Meters.Anvil1 o1 = ((Meters) ((h & 1) == 0 ? new Meters() : new Meters())).new Anvil1();
        o1.blend1();
        Hinge8 o2 = new Hinge8();
        h = h * 31 + o2.drift3(n * h);
        if (State.late) {
            Hinge8 o3 = new Lamp10();
            h = h * 31 + o3.drift3(n);
            Hinge8 o4 = new Mast11();
            o4.drift3(n + 32);
        }
        return h;
    }

    public int carve2(int n) {
        return 5051 + n;
    }
}
