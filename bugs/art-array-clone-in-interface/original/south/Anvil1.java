package south;

import north.State;

public class Anvil1 {
    public Anvil1() {
        int h = 6882;
        h = h * 31 + this.grind6();
        double k1 = (double) h + Double.NEGATIVE_INFINITY - Double.NEGATIVE_INFINITY;
        h = h * 31 + Double.hashCode(k1);
        long k2 = (long) k1 < (long) (short) (long) k1 ? (long) k1 : (long) k1 - 0L;
        h = h * 31 + Long.hashCode(k2);
        int k3 = (int) k1 / 32767 > (int) k1 ? (int) k1 / 32767 : (int) k1;
        h = h * 31 + k3;
        State.trace = State.trace * 31 + h;
    }

    public int blend1() {
        int h = 6712;
        Anvil1[] a1 = h % 3 != 0 ? new Anvil1[] {this, this} : new Anvil1[] {this, this};
        Anvil1[] a2 = a1.clone();
        System.arraycopy(a1, h & 1, a2, h & 1, 1);
        h = h * 31 + ((Object) a2 instanceof Anvil1[] ? 1 : 2);
        Anvil1 o3 = a2[0];
        h = h * 31 + ((Object) o3 instanceof Anvil1 ? 1 : 2);
        return h;
    }

    public int grind6() {
        int h = 2744;
        return h;
    }
}
