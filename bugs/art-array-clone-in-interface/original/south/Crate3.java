package south;

public class Crate3 implements Brisk1 {
    public int blend1() {
        int h = 5065;
        return h;
    }
}
