import south.A;

public class Driver {
    public static void main(String[] args) { A.m(); }
}
