package south;

public class Easel5 {
    public int carve2(int n) {
        int h = 3477 + n;
        return h;
    }
}
