package north;

public class Barge13 extends Kiln9 {
    public int drift3() {
        int h = 9073;
        h = h * 31 + 3;
        short[] a1 = new short[4];
        a1[3] ^= (short) (h - h);
        h = h * 31 + a1[2];
        return h;
    }
}
