package south;

class Hinge8 extends Crate3 {
    public int carve2() {
        int h = 1342;
        h = h * 31 + h;
        return h;
    }
}
