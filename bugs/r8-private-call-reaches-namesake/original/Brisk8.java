interface Brisk8 {
    default int hoist7() {
        int h = 4421;
        return h;
    }
}
