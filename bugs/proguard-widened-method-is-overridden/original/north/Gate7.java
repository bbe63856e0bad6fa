package north;

public class Gate7 extends Flask6 implements Dense3 {
    public int etch4(int n) {
        int h = 7309 + n;
        this.grade3 = 86;
        h = h * 31 + this.grade3;
        return h;
    }

    public static int task4(int n) {
        int h = 4217 + n;
        Gate7 o2 = new Gate7();
        Hinge8 o3 = new Hinge8();
        Flask6 o4 = n % 3 == 0 ? o2 : o3;
        for (int i5 = 3; i5 > 0; i5--) {
            java.util.function.IntUnaryOperator o6 = o4::etch4;
            h = h * 31 + o6.applyAsInt(n);
        }
        h = h * 31 + (o4 instanceof Hinge8 ? 1 : 2);
        h = h * 31 + o3.load4;
        Flask6 o1 = h % 3 != 1 ? new Hinge8() : ((n & 1) == 0 ? new Flask6() : new Flask6());
        h = h * 31 + o1.etch4(n);
        return h;
    }

    public int grind6() {
        int h = 6257;
        this.load4 = h;
        h = h * 31 + this.load4;
        return h;
    }

    public int hoist7(int n, Dial15 x) {
        int h = 9748 + n;
        h = h * 31 + x.grind6();
        h = h * 31 + this.load4;
        this.load4 = this.load4 / 42;
        return h;
    }
}
