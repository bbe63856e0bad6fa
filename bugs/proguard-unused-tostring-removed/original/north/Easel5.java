package north;

public sealed class Easel5 permits Flask6, Gate7 {
    public int grade3 = 36;
}
