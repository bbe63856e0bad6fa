package south;

public abstract class D implements B {}
