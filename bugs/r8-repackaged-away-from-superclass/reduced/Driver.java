import north.D;

public class Driver {
    public static void main(String[] args) { D.m(); }
}
