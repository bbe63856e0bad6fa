package north;

import south.Brisk1;

public abstract class Dial4 implements Brisk1 {}
