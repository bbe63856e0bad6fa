package south;

public interface Brisk1 {
    int forge5(int n);
}
