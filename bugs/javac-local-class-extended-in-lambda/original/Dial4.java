public class Dial4 extends Anvil1 {
    public int blend1(int n) {
        int h = 9321 + n;
        if ((Object) this instanceof Dial4) {
            Dial4 o1 = (Dial4) (Object) this;
            h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
        }
        h = h * 31 + "birch".indexOf('h');
        return h;
    }
}
