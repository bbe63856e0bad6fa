package north;

public non-sealed class Flask6 extends Easel5 implements Brisk1 {}
