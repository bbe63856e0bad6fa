public class Driver { public static void main(String[] x) { java.util.function.IntFunction<Object> a = p.A::m; a.apply(1); } }
