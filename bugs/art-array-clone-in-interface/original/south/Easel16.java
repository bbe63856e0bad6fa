package south;

public class Easel16 extends Anvil1 {
    int pace6;

    public Easel16(int n) {
        super();
        this.pace6 = n;
    }

    public int grind6() {
        int h = 2885;
        h = h * 31 + this.pace6;
        return h;
    }

    public static int task12(int n) {
        int h = 2690 + n;
        Easel16 o1 = n % 3 != 1 ? new Easel16(85) : new Easel16(n);
        h = h * 31 + o1.pace6;
        o1.pace6 = 18;
        return h;
    }
}
