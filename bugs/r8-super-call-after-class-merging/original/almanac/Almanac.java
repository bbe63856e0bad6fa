package almanac;

import static almanac.rules.Years.daysIn;

/** Division by constants, behind a static import. */
import north.Anvil1;
import north.Brisk1;
import north.Calm2;
import north.State;

public class Almanac implements Brisk1, Calm2 {
    public static void main(String[] args) {
        {
            int h = 7235;
            Brisk1 o1 = new Almanac();
            for (int i2 = 3; i2 > 0; i2--) {
                long k3 = (long) i2;
                long k4 = (long) 63L;
                for (char i5 = 65535; i5 != 65533; i5--) {
                    k3 ^= -9223372036854775808L;
                    k4 -= i5;
                }
                h = h * 31 + Long.hashCode(k3);
                h = h * 31 + Long.hashCode(k4);
                int k6 = (i2 / 1073741824) ^ 16;
                h = h * 31 + k6;
                double k7 = (double) (char) (double) (short) (double) k6;
                h = h * 31 + Double.hashCode(k7);
            }
            for (int i8 = 0; i8 < 2; i8++) {
                double k9 = (-Math.abs((double) 32));
                h = h * 31 + Double.hashCode(k9);
                long k10 = -1L;
                h = h * 31 + Long.hashCode(k10);
            }
            h = h * 31 + Anvil1.bulk1;
            Anvil1.bulk1 = 69;
            long k11 = (long) h != 1L ? (long) h : 1L;
            h = h * 31 + Long.hashCode(k11);
            long k12 = (long) k11 | 4294967296L;
            h = h * 31 + Long.hashCode(k12);
            int k13 = ((int) k12 * 7) ^ 255;
            h = h * 31 + k13;
            State.trace = State.trace * 31 + h;
        }
        long days = 0;
        for (int year = 1700; year < 2100; year++) {
            days += daysIn(year);
        }
        {
            int h = 2790 + (int) days;
            h = h * 31 + Anvil1.bulk1;
            Anvil1.bulk1 = 38;
            State.trace = State.trace * 31 + h;
        }
        System.out.println(days);
    }
}
