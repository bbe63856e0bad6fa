public interface Dense3 {
    default int carve2() {
        int h = 7586;
        return h;
    }
}
