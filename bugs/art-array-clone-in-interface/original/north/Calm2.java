package north;

public interface Calm2 {
    default int blend1() {
        int h = 1714;
        for (int i1 = 0; i1 < 4; i1++) {
            h = h * 31 + h;
            try {
                if (i1 - (i1 - 38) == 3) {
                    continue;
                }
                h = h * 31 + (i1 + h);
            } finally {
                h = h * 31 + i1;
            }
            h += 92;
        }
        int k2 = (int) (int) (h + h);
        h = h * 31 + k2;
        long k3 = 4294967296L;
        h = h * 31 + Long.hashCode(k3);
        return h;
    }
}
