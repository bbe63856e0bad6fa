public class Anvil1 implements Brisk1 {
    public int blend1(int n) {
        int h = 6340 + n;
        return h;
    }
}
