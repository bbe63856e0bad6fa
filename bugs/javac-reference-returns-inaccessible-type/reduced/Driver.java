public class Driver {
    public static void main(String[] x) { java.util.function.IntFunction a = p.A::m; }
}
