package south;

public interface Brisk1 {
    default int blend1() {
        int h = 1136;
        int k1 = (int) 31;
        char k2 = (char) 2147483647;
        for (int i3 = -2147483648; i3 <= -2147483642; i3++) {
            k1 = (int) (255 - k1);
            k2 = (char) (2147483647 - k2);
        }
        h = h * 31 + k1;
        h = h * 31 + k2;
        return h;
    }
}
