package north;

public class Hinge8 extends Gate7 implements Dense3, Firm4 {
    public int grind6(int n) {
        int h = 1257 + n;
        for (int i1 = 0; i1 < 2; i1++) {
            Hinge8 o2 = java.util.Optional.of(this).get();
            h = h * 31 + ((Object) o2 instanceof Dense3 ? 1 : 2);
        }
        Hinge8 o3 = java.util.Collections.singletonMap(1, this).get(1);
        for (int i4 = 0; i4 < 2; i4++) {
            Gate7[] a5 = new Hinge8[] {o3, o3};
            if ((Object) a5 instanceof Gate7[]) {
                h += 17;
            }
        }
        return h;
    }
}
