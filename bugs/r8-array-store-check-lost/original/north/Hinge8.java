package north;

public enum Hinge8 {
    JADE4((char) (16 >> 6)),
    ONYX5((char) 45),
    AMBER6((char) 58);

    public final char bulk1;

    private Hinge8(char n) {
        this.bulk1 = n;
    }
}
