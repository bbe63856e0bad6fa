package north;

interface A { default void m() {} }
public class B implements A {}
