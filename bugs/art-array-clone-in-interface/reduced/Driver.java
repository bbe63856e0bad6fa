interface A { static void m() { (new int[4]).clone(); } }

public class Driver {
    public static void main(String[] args) { A.m(); }
}
