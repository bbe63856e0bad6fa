package south;

import north.Anvil1;

public enum Crate3 implements Calm2 {
    CORAL3(89),
    JADE4(70),
    ONYX5(86 * 65),
    AMBER6(13);

    public final int grade3;
    public Anvil1 load4 = Anvil1.AMBER1;

    private Crate3(int n) {
        this.grade3 = n;
    }

    public static int grind6() {
        return 7034;
    }
}
