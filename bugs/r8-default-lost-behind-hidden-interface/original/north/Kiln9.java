package north;

public class Kiln9 implements Keen5 {
    public int drift3(int n) {
        int h = 679 + n;
        return h;
    }
}
