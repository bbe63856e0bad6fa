interface Dense3 {
    default int carve2(int n) {
        int h = 3862 + n;
        return h;
    }
}
