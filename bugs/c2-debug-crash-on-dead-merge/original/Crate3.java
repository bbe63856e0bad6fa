public class Crate3 implements Dense3 {}
