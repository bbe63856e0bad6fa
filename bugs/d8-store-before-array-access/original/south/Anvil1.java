package south;

public class Anvil1 implements Brisk1 {}
