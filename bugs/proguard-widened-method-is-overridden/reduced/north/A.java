package north;

import south.C;

public class A extends C { int m() { return 1; } }
