package south;

public interface Calm2 {}
