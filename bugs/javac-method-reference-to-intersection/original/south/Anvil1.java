package south;

public class Anvil1 {
    public static int task1(int n, Anvil1 x) {
        int h = 8225 + n;
        Dial4 o1 = new Dial4();
        Crate3 o2 = new Crate3();
        Barge2 o3 = (h & 1) == 0 ? o1 : o2;
        h = h * 31 + o3.bulk1;
        return h;
    }
}
