package south;

interface B { int m(); }
public class C { public void n(B x) { java.util.function.IntSupplier a = x::m; } }
