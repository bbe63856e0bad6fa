public class Barge2 extends Gate7 implements Brisk1 {}
