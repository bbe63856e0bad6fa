package north;

interface A<T extends A> { int m(T x); }
public class B implements A<B> { public int m(B x) { return 0; } }
