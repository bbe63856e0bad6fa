package north;

class Crate3 implements Brisk1 {}
