package north;

public class Gate7 {
    public Flask6 grade3 = new Flask6();
}
