import north.Barge2;
import north.State;

/** A table that a class initialiser builds, read with masked indices. */
public class Crc extends Anvil1 {
    private int value = -1;

    void update(byte data) {
        {
            int h = 4620 + data;
            Barge2 o1 = new Barge2();
            o1.carve2(h, new Barge2(), (data & 1) == 0 ? ((data & 2) != 0 ? new Barge2[] {new Barge2(), o1} : new Barge2[] {new Barge2(), o1}) : new Barge2[] {new Barge2(), o1});
            State.trace = State.trace * 31 + h;
        }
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
}

class Nibbles extends Anvil1 {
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
