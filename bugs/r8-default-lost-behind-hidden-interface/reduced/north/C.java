package north;

interface A extends B { default void m() { B.super.m(); } }
interface B { default void m() {} }
public interface C extends B {}
