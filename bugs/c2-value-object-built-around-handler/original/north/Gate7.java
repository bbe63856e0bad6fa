package north;

public class Gate7 extends Dial4 {}
