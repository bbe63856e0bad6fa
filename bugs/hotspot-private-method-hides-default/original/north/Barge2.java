package north;

public class Barge2 {
    Dense3 load4;

    public static int task1(int n) {
        int h = 7869 + n;
        h = h * 31 + new Hinge8().grind6(n);
        if (n % 3 == 0) {
            try {
                if (n + ((double) n - 0.5) <= ((double) n < (double) n ? (double) n : (double) h)) {
                    return h;
                }
                h = h * 31 + (n << 4);
            } finally {
                h = h * 31 + n;
            }
        } else {
            switch ((h & 1) != 0 ? "ash tree" : "elm") {
                case "1" -> {
                    h += 3;
                }
                case "elm" -> {
                    h += 90;
                }
                default -> {
                    h += 26;
                }
            }
        }
        Gate7 o1 = new Hinge8();
        h = h * 31 + o1.grind6(n);
        return h;
    }

    public static int task9(int n, Lamp10 x) {
        int h = 6986 + n;
        h = h * 31 + ((Keen5) new Crate14()).knit8();
        return h;
    }
}
