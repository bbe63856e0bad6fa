package south;

public class Hinge8 {
    public int grade3 = 93;
    public int load4;
}
