package north;

public class Flask6 extends Easel5 {
    public int etch4(int n) {
        int h = 6883 + n;
        return h;
    }
}
