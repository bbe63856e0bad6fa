package south;

public class Crate3 extends Barge2 {
    public int depth2 = 88;
}
