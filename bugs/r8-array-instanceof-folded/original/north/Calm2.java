package north;

import south.Brisk1;

public interface Calm2 extends Brisk1 {}
