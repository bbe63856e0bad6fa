package north;

import south.Hinge8;

public abstract class Kiln9 extends Hinge8 implements Calm2 {}
