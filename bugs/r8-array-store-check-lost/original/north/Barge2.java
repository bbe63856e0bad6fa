package north;

import south.Crate3;
import south.Easel5;
import south.Flask6;
import south.Gate7;

public class Barge2 {
    int carve2(int n) {
        int h = 8489 + n;
        long k1 = (long) h;
        char k2 = (char) 0;
        for (char i3 = 0; i3 <= 58976; i3 += 6553) {
            k1 += i3;
            k2 += 32;
        }
        h = h * 31 + Long.hashCode(k1);
        h = h * 31 + k2;
        return h;
    }

    public static int task3(int n) {
        int h = 335 + n;
        if (State.late) {
            h = h * 31 + new Barge2().carve2(h);
            char k1 = (char) 0;
            byte k2 = (byte) n;
            for (char i3 = 0; i3 != 26; i3 += 2) {
                for (int i4 = 0; i4 < ((int) i3 & 3); i4++) {
                    k1 -= i3;
                    k2 = (byte) i3;
                }
            }
            h = h * 31 + k1;
            h = h * 31 + k2;
        }
        h = h * 31 + ((Barge2) new Crate3()).carve2(n);
        long k5 = (long) n;
        short k6 = (short) 32;
        for (char i7 = 0; i7 <= 52427; i7 += 13107) {
            for (int i8 = 0; i8 < ((int) i7 & 3); i8++) {
                k5 += i7 * 9223372036854775807L + 0L;
                k6 = (short) (3 - k6);
            }
        }
        h = h * 31 + Long.hashCode(k5);
        h = h * 31 + k6;
        h = h * 31 + new Easel5().carve2(n);
        int k9 = (int) (-1);
        for (int i10 = 0; i10 <= 10; i10++) {
            for (int i11 = 0; i11 < ((int) i10 & 3); i11++) {
                k9 ^= 2;
            }
        }
        h = h * 31 + k9;
        short k12 = (short) 96;
        for (byte i13 = 127; i13 > 122; i13--) {
            k12 += (~((int) k12)) ^ (int) (byte) (int) i13;
        }
        h = h * 31 + k12;
        h = h * 31 + Integer.toString(n).hashCode();
        return h;
    }

    public static int task4(int n, Gate7[] x, Crate3 y) {
        int h = 7012 + n;
        h = h * 31 + ((Barge2) new Easel5()).carve2(5 - h);
        h = h * 31 + ((Barge2) new Gate7()).carve2(80 * 91);
        Crate3[] a1 = x;
        try {
            a1[n & 1] = State.late ? new Easel5() : a1[n & 1];
        } catch (RuntimeException e2) {
            h += 4;
        }
        Crate3 o3 = a1[n & 1];
        h = h * 31 + o3.carve2(n);
        h = h * 31 + ((Barge2) new Flask6()).carve2(h);
        h = h * 31 + new Gate7().carve2(n);
        h = h * 31 + y.carve2(n);
        h = h * 31 + Hinge8.JADE4.toString().hashCode();
        return h;
    }
}
