package south;

public interface Calm2 {
    default int blend1() {
        return 9591;
    }

    static int task3(int n) {
        int h = 6082 + n;
        ((Calm2) new Crate3()).blend1();
        Dial4 o1 = n % 3 != 1 ? ((n & 1) != 0 ? new Dial4() : new Dial4()) : new Dial4();
        o1.bulk1 = new Crate3();
        Crate3 o2 = o1.bulk1;
        if (o2 != null) {
            h = h * 31 + o2.blend1();
        }
        o1.bulk1 = new Crate3();
        return h;
    }
}
