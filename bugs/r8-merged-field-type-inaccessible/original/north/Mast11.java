package north;

public class Mast11 extends Crate14 implements Calm2 {
    public int drift3() {
        return 7636;
    }
}
