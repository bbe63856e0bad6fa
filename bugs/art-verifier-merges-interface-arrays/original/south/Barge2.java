package south;

public class Barge2 implements Calm2 {
    public int blend1(int n) {
        int h = 3234 + n;
        return h;
    }
}
