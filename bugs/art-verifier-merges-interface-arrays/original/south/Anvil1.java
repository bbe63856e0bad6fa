package south;

public class Anvil1 implements Brisk1 {
    public int blend1(int n) {
        return 5600 + n;
    }

    public static int drift3(int n, Easel5 x) {
        int h = 3908 + n;
        if ((n & 3) != 0) {
            Easel5 o1 = Gate7.grade3;
            if (o1 != null) {
                try {
                    h = h * 31 + Anvil1.drift3((n & 3) - 1, o1);
                } catch (RuntimeException e2) {
                    h += 8;
                }
            }
        }
        x.carve2(78);
        return h;
    }
}
