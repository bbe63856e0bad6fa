public interface Firm4 extends Dense3 {
    default int carve2() {
        int h = 9475;
        h = h * 31 + Dense3.super.carve2();
        return h;
    }
}
