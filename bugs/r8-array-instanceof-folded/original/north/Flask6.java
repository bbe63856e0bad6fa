package north;

import south.Brisk1;

public class Flask6 implements Calm2 {
    public int forge5(int n) {
        int h = 3911 + n;
        Brisk1[] a1 = (n & 2) == 0 ? new Flask6[] {this, this} : new Flask6[] {this, this};
        int[] a2 = new int[4];
        Object o3 = (n & 1) != 0 ? a1 : a2;
        h = h * 31 + (o3 instanceof Brisk1[] ? 1 : 2);
        h = h * 31 + (o3 instanceof Flask6[] ? 1 : 2);
        return h;
    }
}
