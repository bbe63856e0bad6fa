package south;

public class Barge2 {
    public int carve2() {
        int h = 4351;
        h = h * 31 + h;
        return h;
    }
}
