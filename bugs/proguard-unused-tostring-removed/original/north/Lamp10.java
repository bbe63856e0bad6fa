package north;

import south.Kiln9;

public class Lamp10 {
    public static int task5(int n, Gate7 x, Object y) {
        int h = 7268 + n;
        Hinge8.load4 = State.late ? new Kiln9() : new Kiln9();
        Kiln9 o1 = Hinge8.load4;
        if (o1 != null) {
            h = h * 31 + ((Object) o1 instanceof Kiln9 ? 1 : 2);
        }
        h = h * 31 + java.util.Objects.toString(new Kiln9()).hashCode();
        h = h * 31 + (int) Math.max(n * 91 * 200386230L, n * 2092455100L);
        h = h * 31 + java.nio.CharBuffer.wrap("birch").length();
        if (y instanceof Brisk1) {
            Brisk1 o2 = (Brisk1) y;
            h = h * 31 + (o2 instanceof Gate7 ? 1 : 2);
        }
        Kiln9 o4 = new Kiln9() {
            public String toString() {
                int h3 = 5913 + n;
                h3 = h3 * 31 + n;
                State.trace = State.trace * 31 + h3;
                return (h3 & 1) == 0 ? "ash tree" : "birch";
            }
        };
        h = h * 31 + o4.toString().hashCode();
        if (y instanceof Hinge8) {
            Hinge8 o5 = (Hinge8) y;
            h = h * 31 + ((Object) o5 instanceof Hinge8 ? 1 : 2);
        }
        return h;
    }
}
