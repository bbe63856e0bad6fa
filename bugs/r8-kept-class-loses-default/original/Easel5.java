class Easel5 extends Barge2 {
    public int carve2(int n) {
        int h = 372 + n;
        return h;
    }
}
