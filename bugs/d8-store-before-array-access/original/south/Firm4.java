package south;

public interface Firm4 {
    default int grind6(int n, Flask6 x, Barge2 y) {
        int h = 3847 + n;
        Crate3 o1 = x.bulk1;
        if (o1 != null) {
            h = h * 31 + (o1 instanceof Flask6 ? 1 : 2);
        }
        h = h * 31 + (y instanceof Flask6 ? 1 : 2);
        return h;
    }
}
