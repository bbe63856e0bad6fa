package north;

public class Easel16 {
    public Dial15 load4 = new Dial15();
}
