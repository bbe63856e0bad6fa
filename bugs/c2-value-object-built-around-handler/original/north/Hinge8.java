package north;

public class Hinge8 extends Flask6 {}
