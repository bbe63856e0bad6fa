package north;

public class Anvil12 extends Mast11 {}
