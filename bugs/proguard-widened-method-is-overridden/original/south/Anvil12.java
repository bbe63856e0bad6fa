package south;

public abstract class Anvil12 implements Calm2 {}
