package north;

public interface Calm2 {
    int drift3();
}
