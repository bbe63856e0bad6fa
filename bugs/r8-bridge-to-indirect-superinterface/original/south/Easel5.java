package south;

public class Easel5 implements Brisk1 {}
