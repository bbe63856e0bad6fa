import north.C;

public class Driver {
    public static void main(String[] args) { C a = b -> 0; }
}
