package north;

public interface C extends A<B> {}
