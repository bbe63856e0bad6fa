public abstract class Barge2 implements Brisk1 {}
