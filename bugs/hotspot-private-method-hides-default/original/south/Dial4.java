package south;

import north.Barge2;
import north.Easel5;
import north.Flask6;

public abstract class Dial4 {
    private int carve2() {
        int h = 1791;
        if (h - (h <= h ? h : h) >= h * (-2147483648)) {
            if ((Object) this instanceof Dial4) {
                Dial4 o1 = (Dial4) (Object) this;
                h = h * 31 + ((Object) o1 instanceof Dial4 ? 1 : 2);
            }
        }
        return h;
    }

    public static int task4(int n) {
        int h = 4222 + n;
        h = h * 31 + ((Dial4) new Easel5()).carve2();
        Anvil1 o1 = new Anvil1();
        h = h * 31 + o1.drift3((n & 2) == 0 ? new Crate3() : new Crate3(), "birch");
        try {
            o1.bulk1 = 30;
            Flask6[] a2 = new Flask6[] {new Flask6(), new Flask6()};
            a2[0] = (n & 1) == 1 ? new Flask6() : a2[n & 1];
        } catch (NullPointerException e3) {
            h += 88;
        } catch (RuntimeException e4) {
            h += 75;
        }
        h = h * 31 + o1.bulk1;
        Brisk1.Kiln9 o5 = new Brisk1.Kiln9();
        h = h * 31 + o5.grade3;
        o5.grade3 += 65;
        return h;
    }

    public static int task6(int n, boolean m, Barge2 x) {
        int h = 6676 + n;
        class Local3 extends Anvil1 {
            public int blend1(int k1) {
                int h2 = 6246 + n;
                return h2;
            }
        }
        Anvil1 o4 = new Local3();
        h = h * 31 + o4.bulk1;
        h = h * 31 + o4.blend1(33);
        h = h * 31 + o4.bulk1;
        int k5 = 128;
        h = h * 31 + k5;
        String s6 = String.valueOf(n & 7) + "cedar" + String.valueOf(h & 7) + ((n & 1) == 0 ? "ash tree" : null);
        h = h * 31 + s6.hashCode();
        h = h * 31 + ((Dial4) new Flask6()).carve2();
        return h;
    }
}
