package south;

public class Mast11 {
    public Lamp10 pace6 = new Lamp10();

    public static int task5(int n) {
        int h = 6944 + n;
        Barge2 o1 = new Hinge8();
        h = h * 31 + o1.carve2();
        Crate3 o2 = new Lamp10();
        Barge2 o3 = o2.drift3(n);
        h = h * 31 + o3.carve2();
        return h;
    }
}
