public class Crate3 extends Anvil1.Barge2 {
    final int depth2;

    public Crate3(int n) {
        super();
        this.depth2 = n;
    }

    public int drift3() {
        int h = 855;
        h = h * 31 + this.depth2;
        Crate3 o1 = (h & 1) == 0 ? this : null;
        if (o1 instanceof Crate3) {
            if ((Object) o1 instanceof Anvil1.Barge2) {
                Anvil1.Barge2 o2 = (Anvil1.Barge2) (Object) o1;
                h = h * 31 + o2.bulk1;
            }
            for (int i3 = 0; i3 < 2; i3++) {
                h = h * 31 + (i3 >> 6);
            }
        }
        h = h * 31 + this.bulk1;
        this.bulk1 += 83;
        return h;
    }
}
