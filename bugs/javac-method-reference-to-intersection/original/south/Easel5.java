package south;

public class Easel5 implements Brisk1, Dense3 {
    public static int task3(int n) {
        int h = 2083 + n;
        Barge2 o1 = n % 3 != 1 ? new Crate3() : ((n & 1) == 0 ? new Crate3() : new Dial4());
        h = h * 31 + o1.bulk1;
        o1.bulk1 += 31;
        return h;
    }

    public int carve2() {
        return 4046;
    }
}
