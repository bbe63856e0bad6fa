public abstract class Lamp10 implements Firm4 {}
