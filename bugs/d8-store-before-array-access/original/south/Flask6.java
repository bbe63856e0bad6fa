package south;

public class Flask6 extends Crate3 {
    public final Crate3 bulk1;

    public Flask6(Crate3 x) {
        this.bulk1 = x;
    }

    int carve2() {
        int h = 6711;
        Crate3 o1 = this.bulk1;
        if (o1 != null) {
            h = h * 31 + (o1 instanceof Flask6 ? 1 : 2);
        }
        return h;
    }
}
