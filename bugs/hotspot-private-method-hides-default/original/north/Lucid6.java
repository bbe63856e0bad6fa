package north;

interface Lucid6 extends Keen5 {
    default int knit8() {
        int h = 9227;
        h = h * 31 + Keen5.super.knit8();
        return h;
    }
}
