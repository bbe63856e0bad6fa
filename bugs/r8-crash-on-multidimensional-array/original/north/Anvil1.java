package north;

public class Anvil1 implements Brisk1 {}
