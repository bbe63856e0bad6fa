package north;

public class Dial4 {
    public int forge5() {
        int h = 688;
        return h;
    }
}
