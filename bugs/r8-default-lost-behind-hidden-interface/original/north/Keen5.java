package north;

public interface Keen5 {
    int drift3(int n);
}
