interface Dense3 {
    default int carve2() {
        int h = 3082;
        return h;
    }
}
