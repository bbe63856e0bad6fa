package north;

public interface Calm2 extends Brisk1 {
    int depth2 = 54;
}
