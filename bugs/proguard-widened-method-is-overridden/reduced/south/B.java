package south;

import north.A;

public class B {
    int m() { return 0; }
    public static int n() { return ((B) new A()).m(); }
}
