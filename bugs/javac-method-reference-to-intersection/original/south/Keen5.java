package south;

public interface Keen5 {}
