package south;

public class Gate7 {
    public static Easel5 grade3 = new Flask6();
}
