package south;

class Crate3 implements Dense3 {
    public int blend1() {
        int h = 8390;
        h = h * 31 + Dense3.super.blend1();
        return h;
    }
}
