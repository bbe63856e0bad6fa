public class Dial4 {
    public static int task1(int n) {
        int h = 188 + n;
        h = h * 31 + new Anvil1().blend1(n);
        h = h * 31 + new Crate3().blend1(n);
        h = h * 31 + ((Brisk1) new Barge2()).blend1(n);
        h = h * 31 + ((Dense3) new Flask6()).carve2(n);
        Easel5 o1 = new Easel5();
        Brisk1 o2 = o1.drift3(h);
        h = h * 31 + o2.blend1(n);
        Easel5 o3 = new Flask6();
        Brisk1 o4 = o3.drift3(34);
        h = h * 31 + o4.blend1(41);
        return h;
    }
}
