package north;

public class Anvil1 extends Barge2 implements Brisk1 {
    public int blend1() {
        return 3094;
    }
}
