interface Brisk1 {
    int carve2(int n);
}
