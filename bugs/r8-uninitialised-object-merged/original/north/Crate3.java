package north;

import south.Brisk1;

public class Crate3 implements Brisk1 {}
