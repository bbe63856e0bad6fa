import south.B;

public class Driver {
    public static void main(String[] args) { System.out.println(B.n()); }
}
