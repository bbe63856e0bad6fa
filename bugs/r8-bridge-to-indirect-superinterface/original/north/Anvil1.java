package north;

public class Anvil1 {
    public static int bulk1;

    static {
        int h = 9651;
        Anvil1.bulk1 = 71;
        Anvil1 o1 = (h & 1) == 1 ? null : new Anvil1();
        if (o1 instanceof Anvil1) {
            if ((Object) o1 instanceof Anvil1) {
                Anvil1 o2 = (Anvil1) (Object) o1;
                h = h * 31 + ((Object) o2 instanceof Anvil1 ? 1 : 2);
            }
        }
        State.trace = State.trace * 31 + h;
    }

    public static class Flask6 extends Crate3 {}
}
