package south;

import north.State;

public interface Calm2 {
    default Dial4[] drift3(int n) {
        int h = 6824 + n;
        int k1 = n - 127;
        h = h * 31 + k1;
        Crate3 o2 = new Dial4();
        synchronized (o2) {
            Crate3 o3 = new Dial4();
            h = h * 31 + o3.carve2();
            Barge2 o4 = n % 3 != 1 ? new Dial4() : new Flask6(o3);
            h = h * 31 + o4.carve2();
        }
        State.trace = State.trace * 31 + h;
        return new Dial4[] {n % 3 == 0 ? (n % 3 != 0 ? new Dial4() : new Dial4()) : new Dial4(), new Dial4()};
    }
}
