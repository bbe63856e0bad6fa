package north;

abstract class Mast11 extends Lamp10 {
    private int knit8() {
        int h = 7116;
        return h;
    }
}
