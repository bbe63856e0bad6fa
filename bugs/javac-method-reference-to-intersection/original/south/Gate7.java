package south;

public class Gate7 implements Firm4 {}
