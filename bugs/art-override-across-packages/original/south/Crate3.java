package south;

import north.Dial4;
import north.State;

public class Crate3 {
    int etch4() {
        return 3796;
    }

    public static int task3(int n, Dial4 x, Easel5 y) {
        int h = 8587 + n;
        h = h * 31 + new Dial4().etch4();
        if (State.late) {
            h = h * 31 + ((Dial4) new Easel5()).etch4();
        }
        h = h * 31 + ((Crate3) new Dial4()).etch4();
        return h;
    }
}
