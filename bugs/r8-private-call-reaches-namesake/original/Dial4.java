public class Dial4 implements Lamp10.Calm2 {
    public int blend1() {
        return 8075;
    }

    public int blend1(Lamp10[] x) {
        return 6414;
    }
}
