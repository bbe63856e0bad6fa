package p;
class B {}
public class A { public static B m(int x) { return null; } }
