package south;

public class Crate3 implements Brisk1 {
    public static int task2(int n) {
        int h = 9668 + n;
        Anvil1 o1 = Anvil1.depth2;
        if (o1 != null) {
            h = h * 31 + o1.blend1(h);
            h = h * 31 + o1.bulk1;
            o1.bulk1 = 90;
        }
        return h;
    }
}
