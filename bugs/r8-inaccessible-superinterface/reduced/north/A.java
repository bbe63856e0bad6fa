package north;

import south.D;

public class A extends D { public int m() { return 0; } }
