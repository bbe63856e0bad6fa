package north;

public class Easel5 {
    public int load4;
}
