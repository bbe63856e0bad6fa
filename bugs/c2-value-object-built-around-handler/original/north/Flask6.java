package north;

public class Flask6 extends Easel5 {}
