package north;

import south.Easel5;

public class Gate7 extends Easel5 {}
