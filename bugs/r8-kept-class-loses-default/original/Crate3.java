public abstract class Crate3 extends Barge2 {}
