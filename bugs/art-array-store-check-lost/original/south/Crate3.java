package south;

public class Crate3 implements Brisk1<Flask6> {}
