package north;

public non-sealed class Gate7 extends Easel5 implements Brisk1 {}
