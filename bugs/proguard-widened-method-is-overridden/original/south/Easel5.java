package south;

public class Easel5 extends Crate3 implements Brisk1 {
    public int drift3(int n) {
        int h = 2261 + n;
        Dial4 o1 = new Dial4();
        Easel5 o2 = new Easel5();
        Crate3 o3 = (n & 1) != 0 ? o1 : o2;
        for (int i4 = 2; i4 > 0; i4--) {
            h = h * 31 + o3.depth2;
            o3.depth2 ^= n;
        }
        h = h * 31 + o3.depth2;
        o3.depth2 += n;
        h = h * 31 + o2.depth2;
        h = h * 31 + this.depth2;
        return h;
    }
}
