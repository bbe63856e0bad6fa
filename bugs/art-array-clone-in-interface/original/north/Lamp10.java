package north;

public class Lamp10 {
    public static Hinge8 grade3 = new Kiln9();

    public static int task8(int n) {
        int h = 8899 + n;
        Easel5 o1 = Flask6.Dial4.etch4(n, new Easel5(), new Easel5());
        h = h * 31 + o1.blend1();
        Anvil12 o2 = new Anvil12();
        h = h * 31 + ((Mast11) o2).drift3(h >>> 1);
        h = h * 31 + o2.drift3(70 | n);
        h = h * 31 + ((Hinge8) o2).drift3(n);
        return h;
    }
}
