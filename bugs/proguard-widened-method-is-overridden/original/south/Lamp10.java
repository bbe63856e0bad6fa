package south;

public class Lamp10 extends Kiln9 {}
