public interface Dense3 {}
