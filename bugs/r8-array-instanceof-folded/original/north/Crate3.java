package north;

public class Crate3 {
    public static int task1(int n) {
        int h = 7444 + n;
        h = h * 31 + new Easel5().forge5(n);
        Flask6 o1 = new Flask6();
        h = h * 31 + o1.forge5(n);
        Dial4[] a2 = new Dial4[] {(h & 2) == 0 ? new Easel5() : new Easel5(), new Easel5()};
        Dial4[] a3 = h % 3 != 0 ? a2 : new Dial4[] {new Easel5(), new Easel5()};
        h = h * 31 + ((Object) a3 instanceof Dial4[] ? 1 : 2);
        h = h * 31 + ((Object) a3 instanceof Easel5[] ? 1 : 2);
        switch (n & 3) {
            case 0 -> {
                h += 33;
            }
            case 1 -> {
                Easel5[] a4 = (n & 2) != 0 ? new Easel5[] {(n & 1) != 0 ? new Easel5() : new Easel5(), new Easel5()} : new Easel5[] {new Easel5(), new Easel5()};
                Object[] a5 = (n & 1) != 0 ? a3 : a4;
                h = h * 31 + ((Object) a5 instanceof Dial4[] ? 1 : 2);
                h = h * 31 + ((Object) a5 instanceof Dial4[] ? 1 : 2);
            }
            default -> {
                h += 79;
            }
        }
        return h;
    }
}
