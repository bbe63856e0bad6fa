package north;

public class Mast11 {
    public int span7;

    static {
        int h = 3002;
        Lamp10.pace6 = h % 4;
        State.trace = State.trace * 31 + h;
    }

    public Mast11(int n) {
        this.span7 = n;
        super();
    }
}
