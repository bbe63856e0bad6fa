package south;

public class Dial4 extends Crate3 {
    public int carve2() {
        int h = 3492;
        h = h * 31 + h;
        return h;
    }

    public static int task5(int n, Object x, Dial4 y) {
        int h = 4122 + n;
        Calm2 o1 = new Gate7();
        Dial4[] a2 = o1.drift3(n);
        h = h * 31 + ((Object) a2 instanceof Dial4[] ? 1 : 2);
        Gate7 o3 = new Gate7();
        Dial4[] a4 = o3.drift3(n);
        h = h * 31 + ((Object) a4 instanceof Dial4[] ? 1 : 2);
        Flask6 o6 = new Flask6(y) {
            public int carve2() {
                int h5 = 2067 + n;
                return h5;
            }
        };
        h = h * 31 + o6.carve2();
        Dial4 o7 = new Dial4();
        h = h * 31 + o7.carve2();
        double k8 = Math.max((double) n, (-0.0)) - (-1.5);
        h = h * 31 + Double.hashCode(k8);
        double k9 = (double) (double) ((double) k8 + (double) k8);
        h = h * 31 + Double.hashCode(k9);
        int k10 = Math.abs((int) k9);
        h = h * 31 + k10;
        return h;
    }
}
