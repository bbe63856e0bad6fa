public class Anvil12 extends Lamp10 {
    public int etch4() {
        int h = 8389;
        h = h * 31 + super.etch4();
        return h;
    }

    public static int task5(int n, Object x) {
        int h = 3869 + n;
        h = h * 31 + new Mast11().etch4();
        int k1 = (int) n;
        h = h * 31 + new Anvil12().etch4();
        if (h - n / 65535 <= -1) {
            Dial4[] a4 = new Dial4[] {new Dial4(), new Kiln9()};
            Dial4 o5 = a4[1];
            o5.bulk1 ^= n * 907886376L;
            h = h * 31 + (int) o5.bulk1;
            Dial4 o6 = (n & 1) == 0 ? o5 : new Hinge8();
            h = h * 31 + (int) o5.bulk1;
            o6.bulk1 = (n >> 7) * 2112650455L;
            h = h * 31 + (int) o5.bulk1;
        } else {
            Lamp10 o7 = new Mast11();
            h = h * 31 + o7.etch4();
        }
        int k2 = (int) 3;
        for (int i3 = 2147483623; i3 < 2147483647; i3 += 2) {
            k1 = (int) (-2147483648 - k1);
            k2 -= i3;
        }
        h = h * 31 + k1;
        h = h * 31 + k2;
        return h;
    }
}
