interface Dense3 {
    static int task8(int n, Anvil1 x, Calm2.Words y) {
        int h = 1148 + n;
        h = h * 31 + (Dial4.BERYL2.equals((Dial4) (State.late ? ((n & 2) != 0 ? Dial4.BERYL2 : Dial4.AMBER1) : Dial4.AMBER1)) ? 1 : 2);
        Dial4 o1 = Dial4.CORAL3;
        h = h * 31 + o1.drift3("ash");
        return h;
    }
}
