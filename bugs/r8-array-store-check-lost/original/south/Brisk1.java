package south;

public interface Brisk1 {
    int blend1(int n, Anvil1 x, Anvil1 y);
}
