package north;

public interface Mild7 {}
