package north;

import south.Barge13;

interface Dense3 extends Calm2 {
    default int blend1() {
        int h = 8954;
        Barge13 o1 = Crate14.mark5;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Barge13 ? 1 : 2);
        }
        return h;
    }
}
