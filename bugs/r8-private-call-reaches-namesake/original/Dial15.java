public class Dial15 {
    public static int task7(int n) {
        int h = 9108 + n;
        Barge2 o1 = new Barge2();
        h = h * 31 + o1.grind6();
        Barge2 o2 = new Barge2();
        h = h * 31 + o2.blend1();
        return h;
    }
}
