package south;

public class Barge2 implements Dense3, Keen5 {
    public int bulk1 = 16;
}
