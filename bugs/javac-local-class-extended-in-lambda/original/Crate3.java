public class Crate3 extends Barge2 {}
