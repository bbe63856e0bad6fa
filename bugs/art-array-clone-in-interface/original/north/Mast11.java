package north;

public class Mast11 extends Hinge8 {
    public int drift3(int n) {
        int h = 5625 + n;
        byte[] a1 = new byte[4];
        byte[] a2 = java.util.Arrays.copyOf(a1, a1.length);
        h = h * 31 + a2[n & 3];
        byte k3 = a2[h & 3];
        h = h * 31 + k3;
        return h;
    }
}
