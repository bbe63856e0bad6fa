package north;

public interface Dense3 extends Brisk1 {}
