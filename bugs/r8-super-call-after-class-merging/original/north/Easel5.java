package north;

public class Easel5 {
    public int etch4(int n) {
        int h = 3576 + n;
        float[] a1 = new float[40];
        for (int i2 = 0; i2 < 40; i2++) {
            a1[i2] = (float) (i2 * 1 - h);
        }
        double k3 = 0;
        for (int i4 = 0; i4 < a1.length - 1; i4++) {
            a1[i4] = (float) (a1[i4 + 1] * 127);
        }
        h = h * 31 + Double.hashCode(k3);
        h = h * 31 + java.util.Arrays.hashCode(a1);
        return h;
    }
}
