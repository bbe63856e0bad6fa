public class Flask6 extends Crate3 {
    public int carve2(int n) {
        int h = 5717 + n;
        return h;
    }

    public static int task1(int n) {
        int h = 126 + n;
        new Dial4().carve2(n);
        h = h * 31 + ((Barge2) new Dial4()).carve2(n / 44);
        h = h * 31 + new Easel5().carve2(n);
        new Flask6().carve2(n);
        Mast11 o1 = new Mast11();
        ((Lamp10) o1).drift3(n);
        h = h * 31 + ((Hinge8) o1).drift3(60);
        h = h * 31 + ((Dense3) o1).drift3(n);
        h = h * 31 + o1.drift3(n);
        return h;
    }
}
