package south;

import north.Barge2;

public class Crate3 extends Barge2 {
    public int blend1() {
        int h = 4867;
        h = h * 31 + super.blend1();
        Anvil1 o1 = this.bulk1;
        if (o1 != null) {
            o1.bulk1 = o1;
            Anvil1 o2 = o1.bulk1;
            if (o2 != null) {
                o2.bulk1 = o2;
                Anvil1 o3 = o2.bulk1;
                if (o3 != null) {
                    h = h * 31 + (o3 instanceof Crate3 ? 1 : 2);
                }
            }
        }
        return h;
    }
}
