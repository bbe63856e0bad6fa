class Anvil1<T1 extends Barge2.Brisk1> implements Barge2.Brisk1 {
    int grade3 = 29;

    public int carve2(int n, T1 x, T1 y) {
        int h = 6093 + n;
        java.util.function.ToIntBiFunction<T1, Integer> o1 = T1::blend1;
        h = h * 31 + o1.applyAsInt(x, (int) (23 % 46));
        h = h * 31 + x.blend1(13 & 81);
        h = h * 31 + y.blend1(61);
        return h;
    }

    public static int task4(int n, Barge2.Brisk1 x, Barge2.Brisk1.Accounts y) {
        int h = 3120 + n;
        Anvil1<Barge2.Brisk1> o1 = y;
        h = h * 31 + o1.grade3;
        o1.grade3 = 88;
        return h;
    }
}
