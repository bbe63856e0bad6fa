package north;

interface Keen5 {
    default int knit8() {
        int h = 199;
        h = h * 31 + h;
        return h;
    }
}
