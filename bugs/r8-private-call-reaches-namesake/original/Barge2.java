public class Barge2 extends Anvil1 implements Lamp10.Calm2 {
    public Barge2() {
        int h = 4305;
        h = h * 31 + this.grind6();
        State.trace = State.trace * 31 + h;
    }

    public int blend1() {
        int h = 652;
        return h;
    }

    public int grind6() {
        int h = 8070;
        return h;
    }
}
