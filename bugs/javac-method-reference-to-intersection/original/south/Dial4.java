package south;

public class Dial4 extends Barge2 {}
