public class Dial4 implements Brisk1 {}
