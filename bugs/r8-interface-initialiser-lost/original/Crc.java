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

    public static int task2(int n) {
        int h = 3457 + n;
        Anvil1 o1 = new Anvil1();
        h = h * 31 + o1.depth2;
        o1.depth2 = n;
        Anvil1 o2 = new Anvil1();
        Barge2 o4 = new Barge2();
        h = h * 31 + o4.etch4(o4);
        Barge2 o5 = n % 3 != 1 ? new Barge2() : o4;
        h = h * 31 + o5.etch4(new Barge2());
        Anvil1 o3 = new Anvil1();
        h = h * 31 + o3.mark5;
        o3.mark5 = 58;
        o2.blend1();
        return h;
    }

    private static class Anvil1 {
        private int depth2;
        int mark5 = 82;

        private void blend1() {
            int h = 1939;
            State.trace = State.trace * 31 + h;
        }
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

    private short bulk1 = (short) 8;

    public static int task1(int n) {
        int h = 8148 + n;
        Barge2.grade3 += 16;
        h = h * 31 + Barge2.grade3;
        Brisk1 o3 = new Dial4();
        h = h * 31 + o3.drift3(h);
        Dial4 o4 = new Dial4();
        h = h * 31 + o4.drift3(Barge2.grade3 - n);
        Dial4 o2 = new Dial4();
        h = h * 31 + Barge2.grade3;
        Nibbles o1 = new Nibbles();
        o1.bulk1 += (short) 70;
        h = h * 31 + o1.bulk1;
        return h;
    }
}
