public enum Dial4 {
    AMBER1,
    BERYL2,
    CORAL3;

    public int drift3(String x) {
        int h = 4095;
        Dial4 o1 = Dial4.CORAL3;
        Dial4 o2 = (h & 1) == 0 ? this : o1;
        h = h * 31 + o2.ordinal();
        h = h * 31 + this.ordinal();
        h = h * 31 + o1.ordinal();
        h = h * 31 + x.hashCode();
        return h;
    }
}
