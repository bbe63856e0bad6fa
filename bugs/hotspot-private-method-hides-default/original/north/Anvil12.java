package north;

public class Anvil12 extends Mast11 implements Keen5, Mild7 {}
