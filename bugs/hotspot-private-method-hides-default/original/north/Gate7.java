package north;

public abstract class Gate7 implements Calm2 {}
