public class Barge2 implements Calm2<Barge2> {
    public static int grade3 = 95;

    public int etch4(Barge2 x) {
        return 1229;
    }
}
