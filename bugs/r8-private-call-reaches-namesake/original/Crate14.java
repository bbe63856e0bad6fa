public class Crate14 extends Barge2 {
    protected final String bulk1;

    public Crate14(String x) {
        super();
        this.bulk1 = x;
    }

    public int grind6() {
        int h = 8815;
        String s1 = this.bulk1;
        if (s1 != null) {
            h = h * 31 + s1.hashCode();
        }
        return h;
    }
}
