package north;

public abstract class Easel5 extends Dial4 {
    public int forge5() {
        int h = 3844;
        h = h * 31 + super.forge5();
        for (int i1 = 0; i1 < 3; i1++) {
            h = h * 31 + i1;
            if ((Object) this instanceof Dial4) {
                Dial4 o2 = (Dial4) (Object) this;
                h = h * 31 + (o2 instanceof Easel5 ? 1 : 2);
            }
        }
        return h;
    }
}
