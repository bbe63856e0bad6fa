package north;

public class Crate3 extends Anvil1 {}
