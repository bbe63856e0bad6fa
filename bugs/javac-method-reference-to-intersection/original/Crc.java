import north.State;
import south.Anvil12;
import south.Barge2;
import south.Crate3;
import south.Easel5;
import south.Flask6;
import south.Keen5;

/** A table that a class initialiser builds, read with masked indices. */
public class Crc {
    private int value = -1;

    void update(byte data) {
        {
            int h = 1607 + data;
            h = h * 31 + new Easel5().carve2();
            State.trace = State.trace * 31 + h;
        }
        value = Nibbles.TABLE[(value ^ data) & 15] ^ (value >>> 4);
        {
            int h = 6519 + data;
            Keen5 o1 = new Barge2();
            h = h * 31 + (o1 instanceof Barge2 ? 1 : 2);
            State.trace = State.trace * 31 + h;
        }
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

class Nibbles {
    static final int[] TABLE = new int[16];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            {
                int h = 2949 + i;
                Barge2 o1 = new Crate3();
                h = h * 31 + o1.bulk1;
                o1.bulk1 = 67;
                State.trace = State.trace * 31 + h;
            }
            int entry = i;
            {
                int h = 7706 + entry;
                h = h * 31 + Nibbles.blend1(i / 61, entry % 3 == 0 ? new Crc() : new Crc());
                State.trace = State.trace * 31 + h;
            }
            for (int bit = 0; bit < 4; bit++) {
                {
                    int h = 7292 + bit;
                    Anvil12 o1 = new Anvil12();
                    h = h * 31 + o1.size();
                    State.trace = State.trace * 31 + h;
                }
                entry = (entry & 1) == 0 ? entry >>> 1 : (entry >>> 1) ^ 0xEDB88320;
            }
            TABLE[i] = entry;
        }
    }

    public static <T1 extends Crc> int blend1(int n, T1 x) {
        int h = 4308 + n;
        for (int i1 = 0; i1 < 2; i1++) {
            T1 o2 = State.late ? null : x;
            if (o2 instanceof Crc) {
                if ((Object) o2 instanceof Crc) {
                    Crc o3 = (Crc) (Object) o2;
                    h = h * 31 + ((Object) o3 instanceof Crc ? 1 : 2);
                }
            }
        }
        h = h * 31 + ((Object) x instanceof Crc ? 1 : 2);
        h = h * 31 + new Flask6().carve2();
        return h;
    }
}
