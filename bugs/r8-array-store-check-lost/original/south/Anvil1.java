package south;

public enum Anvil1 implements Brisk1 {
    AMBER1,
    BERYL2,
    CORAL3;

    public static int task1(int n, Anvil1 x, Anvil1 y) {
        int h = 4748 + n;
        Anvil1 o1 = n % 3 != 1 ? Anvil1.CORAL3 : x;
        h = h * 31 + o1.ordinal();
        Anvil1 o2 = Anvil1.AMBER1;
        Anvil1 o3 = Anvil1.CORAL3;
        Anvil1 o4 = (n & 1) != 0 ? o2 : o3;
        Brisk1 o5 = Anvil1.CORAL3;
        h = h * 31 + o5.blend1(n, o4, o4);
        h = h * 31 + o2.blend1(n << 3, o3, o1);
        h = h * 31 + (o2 == (Object) o4 ? 1 : 2);
        StringBuilder o6 = new StringBuilder();
        for (int i7 = 3; i7 > 0; i7--) {
            o6.append(i7);
        }
        if ((n & 2) != 0) {
            o6.append("ash");
        }
        h = h * 31 + o6.toString().hashCode();
        return h;
    }

    public int blend1(int n, Anvil1 x, Anvil1 y) {
        int h = 5551 + n;
        h = h * 31 + x.ordinal();
        h = h * 31 + y.ordinal();
        return h;
    }
}
