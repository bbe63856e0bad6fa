public class Mast11 extends Hinge8 {}
