public class Easel5 extends Barge2 {}
