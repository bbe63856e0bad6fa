class Crate3 implements Calm2 {}
