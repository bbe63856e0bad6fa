public class Hinge8 {
    public static int load4 = Kiln9.mark5 + 76;
}
