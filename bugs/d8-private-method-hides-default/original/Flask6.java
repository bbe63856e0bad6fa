public class Flask6 extends Easel5 implements Dense3, java.util.function.IntSupplier {
    public Anvil1 drift3(int n) {
        int h = 361 + n;
        Object o1 = super.drift3(n);
        h = h * 31 + (o1 instanceof Flask6 ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return new Anvil1();
    }

    public int getAsInt() {
        int h = 6089;
        return h;
    }
}
