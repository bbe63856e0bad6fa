package north;

public class Easel5 extends Barge2 {
    public static int load4 = 79;
}
