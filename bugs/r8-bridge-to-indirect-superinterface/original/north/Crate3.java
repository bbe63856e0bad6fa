package north;

import south.Brisk1;

abstract class Crate3 implements Brisk1 {
    public static class Hinge8 extends Crate3 implements Brisk1 {
        public final Crate3 depth2;

        public Hinge8(Crate3 x) {
            this.depth2 = x;
        }
    }
}
