package south;

public interface Dense3 {
    default int etch4(Gate7 x) {
        int h = 4051;
        int[] a1 = new int[4];
        for (int i2 = 0; i2 < 2; i2++) {
            a1[3] += 98;
        }
        h = h * 31 + a1[h & 3];
        h = h * 31 + ((Object) x instanceof Gate7 ? 1 : 2);
        return h;
    }
}
