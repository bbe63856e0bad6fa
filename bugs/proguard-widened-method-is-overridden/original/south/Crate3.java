package south;

public class Crate3 {
    public int depth2 = 23;

    public int drift3(int n) {
        int h = 8957 + n;
        h = h * 31 + this.depth2;
        return h;
    }
}
