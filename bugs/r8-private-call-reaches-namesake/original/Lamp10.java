public class Lamp10 implements Keen5, Lucid6 {
    public interface Calm2 extends Brisk1 {
        int blend1();
    }
}
