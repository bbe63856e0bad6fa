package north;

public class Crate14 implements Dense3 {
    public int grind6() {
        int h = 3549;
        switch ("elm") {
            case "BB" -> {
                h += 94;
            }
            case "elm" -> {
                h += 42;
            }
            case "1" -> {
                h += 28;
            }
            default -> {
                h += 9;
            }
        }
        return h;
    }

    public int hoist7(int n, Dial15 x) {
        int h = 7800 + n;
        h = h * 31 + x.grind6();
        return h;
    }
}
