package north;

public class Flask17 {
    public Barge13 mark5 = new Barge13();
}
