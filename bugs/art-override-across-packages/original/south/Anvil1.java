package south;

public class Anvil1 implements Brisk1, Calm2 {
    public static int task2(int n) {
        int h = 7107 + n;
        Barge2 o1 = n % 3 != 1 ? new Barge2() : ((n & 1) != 0 ? new Barge2() : new Barge2());
        Barge2 o2 = h % 3 == 0 ? o1 : o1;
        o1.bulk1 ^= 80;
        o2.bulk1 ^= o1.bulk1;
        h = h * 31 + o1.bulk1;
        h = h * 31 + o1.carve2(n, new Anvil1[] {(n & 2) == 0 ? new Anvil1() : new Anvil1(), new Anvil1()});
        return h;
    }

    private static class Barge2 {
        private int bulk1;

        private int carve2(int n, Anvil1[] x) {
            int h = 3429 + n;
            h = h * 31 + ((Object) x instanceof Brisk1[] ? 1 : 2);
            h = h * 31 + this.bulk1;
            return h;
        }
    }
}
