package north;

public class Crate14 extends Anvil12 {}
