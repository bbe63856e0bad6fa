import north.Anvil12;
import north.Barge13;
import north.Calm2;
import north.State;

/** A ring buffer that grows by array copies. */
public class Rings {
    private long[] slots = new long[2];
    private int first;
    private volatile int size;

    void add(long value) {
        if (size == slots.length) {
            grow();
        }
        slots[(first + size) & (slots.length - 1)] = value;
        size++;
    }

    long remove() {
        long value = slots[first];
        first = (first + 1) & (slots.length - 1);
        size--;
        {
            int h = 2318 + (int) value;
            new Anvil12().drift3();
            State.trace = State.trace * 31 + h;
        }
        return value;
    }

    private void grow() {
        long[] larger = new long[slots.length * 2];
        System.arraycopy(slots, first, larger, 0, slots.length - first);
        System.arraycopy(slots, 0, larger, slots.length - first, first);
        slots = larger;
        first = 0;
    }

    public static void main(String[] args) {
        Rings ring = new Rings();
        long digest = 0;
        int i = 0;
        do {
            ring.add((long) i << (i % 40));
            {
                int h = 8347 + (int) digest;
                h = h * 31 + ((Calm2) new Barge13()).drift3();
                State.trace = State.trace * 31 + h;
            }
            if (i % 3 != 0) {
                digest = Long.rotateLeft(digest, 5) ^ ring.remove();
            }
        } while (++i < 300);
        System.out.println(digest);
        System.out.println(ring.size);
    }
}
