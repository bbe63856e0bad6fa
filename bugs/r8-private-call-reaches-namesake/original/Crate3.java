public class Crate3 implements Brisk1 {}
