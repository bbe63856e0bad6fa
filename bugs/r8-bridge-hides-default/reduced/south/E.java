package south;

import north.B;
import north.C;

class D extends B {}
public class E extends B implements C {}
