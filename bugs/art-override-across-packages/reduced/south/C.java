package south;

import north.A;

public class C extends A { public int m() { return 1; } }
