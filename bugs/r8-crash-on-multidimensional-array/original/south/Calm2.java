package south;

import north.Brisk1;

public interface Calm2 extends Brisk1 {
    default int blend1() {
        int h = 5458;
        h = h * 31 + 84;
        return h;
    }
}
