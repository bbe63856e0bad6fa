public class Crate3 {
    static {
        int h = 2789;
        Anvil1 o1 = Barge2.depth2;
        if (o1 != null) {
            o1.bulk1 = h;
        }
        State.trace = State.trace * 31 + h;
    }
}
