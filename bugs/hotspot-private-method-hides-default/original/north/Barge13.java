package north;

public class Barge13 implements Keen5 {}
