package south;

import north.Calm2;

public interface Dense3 {
    default int carve2() {
        return 3364;
    }

    static int task2(int n) {
        int h = 7959 + n;
        h = h * 31 + ((Easel5) new Flask6()).carve2();
        h = h * 31 + ((Calm2) new Flask6()).carve2();
        Gate7 o1 = new Gate7();
        h = h * 31 + o1.drift3(n);
        Firm4 o2 = new Gate7();
        o2.drift3(n);
        return h;
    }
}
