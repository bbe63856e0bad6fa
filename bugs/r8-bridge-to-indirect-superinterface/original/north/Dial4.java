package north;

import south.Brisk1;

public class Dial4 extends Crate3 implements Brisk1 {}
