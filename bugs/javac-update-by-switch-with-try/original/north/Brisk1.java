package north;

import south.Dial4;

public interface Brisk1 {
    static int task2(int n) {
        int h = 1874 + n;
        Dial4 o1 = new Dial4(n, new Barge2());
        h = h * 31 + o1.bulk1();
        Dial4 o2 = n % 3 != 1 ? (n % 3 != 1 ? new Dial4(n, new Barge2()) : o1) : o1;
        h = h * 31 + o2.bulk1();
        return h;
    }
}
