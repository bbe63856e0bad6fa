package north;

import south.Barge2;
import south.Dial4;

interface Dense3 {
    default int drift3(Dial4 x, Brisk1 y) {
        int h = 3009;
        Dial4 o1 = (h & 1) == 1 ? null : x;
        if (o1 instanceof Barge2) {
            h = h * 31 + ((Object) o1 instanceof Brisk1 ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + (y instanceof Dial4 ? 1 : 2);
        return h;
    }
}
