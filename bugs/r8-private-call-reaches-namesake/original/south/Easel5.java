package south;

public class Easel5 implements Firm4, Keen5 {
    public int blend1() {
        int h = 4435;
        return h;
    }
}
