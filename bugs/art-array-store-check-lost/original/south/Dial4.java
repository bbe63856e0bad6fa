package south;

public class Dial4 implements Calm2 {}
