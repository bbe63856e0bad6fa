package south;

public class Flask6 extends Easel5 {
    public int carve2(int n) {
        int h = 3327 + n;
        return h;
    }
}
