package north;

import south.E;

public interface C extends A {
    default void m() {}
    static void p() { new E().m(); }
}
