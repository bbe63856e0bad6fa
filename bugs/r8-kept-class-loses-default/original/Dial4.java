public class Dial4 extends Crate3 implements Calm2 {}
