public class Anvil12 extends Kiln9 {}
