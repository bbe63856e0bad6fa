public class Barge2 extends Anvil1 implements Calm2 {}
