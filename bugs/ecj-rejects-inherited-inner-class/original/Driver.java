class A { class B<T> extends A { static void m() { B a = null; } } }

public class Driver {
    public static void main(String[] args) {}
}
