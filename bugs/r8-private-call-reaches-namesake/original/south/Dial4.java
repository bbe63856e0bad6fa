package south;

import north.Barge2;

public class Dial4 extends Barge2 {
    public Crate3 bulk1;

    public int blend1() {
        int h = 8011;
        Crate3 o1 = this.bulk1;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Crate3 ? 1 : 2);
        }
        return h;
    }
}
