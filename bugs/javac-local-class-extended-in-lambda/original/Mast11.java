public class Mast11 extends Lamp10 {}
