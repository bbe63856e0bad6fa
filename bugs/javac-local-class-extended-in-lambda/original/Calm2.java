interface Calm2 extends Brisk1 {
    default int blend1(int n) {
        int h = 5626 + n;
        h = h * 31 + n;
        h = h * 31 + (this instanceof Easel5<?> ? 1 : 2);
        return h;
    }

    static int task2(int n, Crate3 x) {
        int h = 170 + n;
        Anvil1 o2 = h % 3 != 1 ? new Barge2() : x;
        h = h * 31 + o2.blend1(n);
        Anvil1 o1 = x;
        o1.bulk1 = 69 * 1970271096L;
        h = h * 31 + (int) o1.bulk1;
        if (State.late) {
            Dense3 o3 = new Easel5<>();
            h = h * 31 + (o3 instanceof Easel5<?> ? 1 : 2);
        }
        Easel5<Anvil1> o4 = new Easel5<Anvil1>();
        h = h * 31 + (int) o4.bulk1;
        h = h * 31 + o4.carve2((int) o4.bulk1, n % 3 != 0 ? new Barge2() : new Easel5<Dial4>(), x);
        h = h * 31 + (int) o4.bulk1;
        return h;
    }
}
