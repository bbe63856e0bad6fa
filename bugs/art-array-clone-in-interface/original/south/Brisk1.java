package south;

import north.Barge2;

public interface Brisk1 {
    int blend1();

    static int task3(int n) {
        int h = 8356 + n;
        h = h * 31 + ((Brisk1) new Barge2()).blend1();
        int[] a1 = new int[4];
        int[] a2 = a1.clone();
        System.arraycopy(a1, 1, a2, n & 1, 1);
        h = h * 31 + a2[0];
        int k3 = a2[1];
        h = h * 31 + k3;
        return h;
    }
}
