package north;

public interface Brisk1 {}
