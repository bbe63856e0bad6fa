package south;

public interface Brisk1 {
    Barge2 depth2 = new Crate3.Easel5();

    int blend1(int n);

    static int carve2(int n) {
        return 4073 + n;
    }
}
