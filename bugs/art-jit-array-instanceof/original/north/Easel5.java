package north;

import south.Dense3;

public class Easel5 extends Crate3 implements Dense3 {}
