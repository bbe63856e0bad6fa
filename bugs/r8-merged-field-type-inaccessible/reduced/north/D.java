package north;

public class D { public B b = null; }
