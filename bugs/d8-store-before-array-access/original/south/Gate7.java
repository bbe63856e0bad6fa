package south;

public class Gate7 implements Calm2 {}
