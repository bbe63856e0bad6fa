import north.Anvil1;
import north.Brisk1;
import north.State;
import south.Barge2;
import south.Calm2;
import south.Crate3;

/** A table that a class initialiser builds, read with masked indices. */
public class Crc {
    private int value = -1;

    void update(byte data) {
        value = Nibbles.TABLE[(value ^ data) & 15] ^ (value >>> 4);
        value = Nibbles.TABLE[(value ^ (data >> 4)) & 15] ^ (value >>> 4);
    }

    public static void main(String[] args) {
        Crc crc = new Crc();
        for (int i = 0; i < 500; i++) {
            crc.update((byte) (i * i));
        }
        System.out.println(~crc.value);
    }

    public static <T1 extends Nibbles> T1 blend1(int n, T1 x, T1 y) {
        int h = 537 + n;
        h = h * 31 + ((Object) x instanceof Nibbles ? 1 : 2);
        h = h * 31 + ((Object) x instanceof Nibbles ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Nibbles ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return x;
    }

    public static int task1(int n) {
        int h = 7412 + n;
        Nibbles o1 = Crc.blend1(83, new Nibbles(), new Nibbles());
        h = h * 31 + ((Object) o1 instanceof Nibbles ? 1 : 2);
        Brisk1 o2 = new Anvil1();
        h = h * 31 + o2.carve2();
        Barge2 o3 = Barge2.CORAL3;
        o3.bulk1 = h % 3 == 0 ? "cedar" : "BB";
        String s4 = o3.bulk1;
        try {
            Brisk1 o5 = (Brisk1) (Object) o2;
            h += 2;
        } catch (ArithmeticException e6) {
            h += 54;
        } catch (RuntimeException e7) {
            h += 81;
        }
        if (s4 != null) {
            h = h * 31 + s4.hashCode();
        }
        Calm2 o8 = new Crate3();
        o8.drift3();
        return h;
    }
}

class Nibbles {
    static final int[] TABLE = new int[16];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            int entry = i;
            for (int bit = 0; bit < 4; bit++) {
                entry = (entry & 1) == 0 ? entry >>> 1 : (entry >>> 1) ^ 0xEDB88320;
            }
            TABLE[i] = entry;
        }
    }
}
