public class Easel16 {
    public static int task8(int n, Mast11 x, Kiln9 y, long m) {
        int h = 4300 + n;
        Barge2 o1 = new Crate14("ash tree");
        h = h * 31 + o1.grind6();
        Brisk8 o2 = new Kiln9();
        h = h * 31 + o2.hoist7();
        return h;
    }
}
