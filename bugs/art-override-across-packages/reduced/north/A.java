package north;

import south.B;

public class A extends B { public int m() { return 0; } }
