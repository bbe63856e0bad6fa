package south;

import north.Brisk1;
import north.State;

public class Anvil1 implements Brisk1 {
    public static final String bulk1 = String.valueOf(State.trace & 7);

    public static int task1(int n, Anvil1 x) {
        int h = 9649 + n;
        if (State.late) {
            try {
                new Barge2();
            } catch (ExceptionInInitializerError | NoClassDefFoundError e10) {
                h += 89;
            }
        }
        int k11 = (int) (h >> 3);
        long k12 = (long) (51 * 97);
        for (int i13 = 13; i13 != 0; i13--) {
            k11 ^= Math.min((int) i13 == 10 ? (int) i13 : (int) k11, Math.max((int) k12, (int) k12));
            k12 += 2147483648L;
        }
        h = h * 31 + k11;
        h = h * 31 + Long.hashCode(k12);
        String s1 = Anvil1.bulk1;
        if (s1 != null) {
            h = h * 31 + s1.hashCode();
        }
        char k2 = (char) 2147483647;
        for (long i3 = 9223372015379939337L; i3 <= 9223372036854775806L; i3 += 2147483647) {
            k2 ^= 1073741824;
        }
        h = h * 31 + k2;
        try {
            long k4 = (long) h - Math.min((long) n, 0L);
            h = h * 31 + Long.hashCode(k4);
            if (State.late) {
                throw new IllegalStateException();
            }
            h += 18;
        } catch (RuntimeException e5) {
            h += 41;
        } finally {
            int k6 = (int) 8;
            int k7 = (int) (-2);
            for (int i8 = -2147483634; i8 >= -2147483647; i8--) {
                k6 /= 2;
                k7 += Math.abs(Math.abs((int) i8));
            }
            h = h * 31 + k6;
            h = h * 31 + k7;
            long k9 = 3L;
            h = h * 31 + Long.hashCode(k9);
        }
        return h;
    }

    public static int task3(int n) {
        int h = 3590 + n;
        Brisk1 o1 = n % 3 != 1 ? (n % 3 != 1 ? new Anvil1() : (n % 3 == 0 ? new Anvil1() : new Anvil1())) : new Anvil1();
        h = h * 31 + o1.blend1(n, (n & 2) != 0 ? "BB" : "ash", (h & 1) == 0 ? "elm" : "ash");
        return h;
    }
}
