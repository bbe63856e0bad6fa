public class Easel5 extends Crate3 {}
