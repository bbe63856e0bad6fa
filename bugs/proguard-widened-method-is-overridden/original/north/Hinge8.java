package north;

public class Hinge8 extends Flask6 implements Dense3 {
    public int etch4(int n) {
        int h = 8420 + n;
        h = h * 31 + this.load4;
        if ((n & 2) == 0) {
            if (this instanceof Hinge8) {
                h = h * 31 + this.grade3;
            }
        }
        return h;
    }

    public int grind6() {
        int h = 7815;
        h = h * 31 + this.grade3;
        return h;
    }

    public int hoist7(int n, Dial15 x) {
        int h = 4411 + n;
        java.util.function.ToIntBiFunction<Hinge8, Integer> o1 = Hinge8::etch4;
        h = h * 31 + o1.applyAsInt(this, (int) n);
        h = h * 31 + x.grind6();
        h = h * 31 + this.load4;
        this.load4 = 57 + 73;
        h = h * 31 + this.load4;
        Dense3[] a2 = (n & 1) == 0 ? new Hinge8[] {this, this} : new Gate7[] {new Gate7(), new Gate7()};
        if ((Object) a2 instanceof Crate14[]) {
            Crate14[] a3 = (Crate14[]) (Object) a2;
            Crate14 o4 = a3[0];
            h = h * 31 + o4.grind6();
            h += 34;
        }
        return h;
    }
}
