package north;

public interface Firm4 {
    int grind6(int n);

    static int task7(int n) {
        int h = 268 + n;
        h = h * 31 + new Barge13().knit8();
        String s1 = "ash tree" + (char) 68 + "birch";
        h = h * 31 + s1.hashCode();
        Barge13 o2 = new Barge13();
        if ((Object) o2 instanceof Barge13) {
            Barge13 o3 = (Barge13) (Object) o2;
            h = h * 31 + o3.knit8();
        }
        for (int i4 = 0; i4 < (n & 3) + 1; i4++) {
            switch (i4 & 3) {
                case 0 -> {
                    h = h * 31 + n;
                }
                case 1 -> {
                    h = h * 31 + i4;
                }
                default -> {
                    h += 2;
                }
            }
        }
        return h;
    }
}
