public class Barge2 {
    public int load4 = 80;

    public static int task5(int n, Anvil1 x) {
        int h = 7456 + n;
        Anvil1.grade3 = 33 % 999 * 1.25;
        h = h * 31 + (int) Anvil1.grade3;
        Anvil1 o1 = n % 3 != 1 ? new Calm2.Words() : x;
        o1.carve2((int) Anvil1.grade3 >> 3, n % 3 == 0 ? new Calm2.Words() : new Calm2.Words());
        return h;
    }
}
