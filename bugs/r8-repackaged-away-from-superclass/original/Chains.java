import north.Anvil1;
import north.Crate3;
import north.Dial4;
import north.Easel5;
import north.Hinge8;
import north.State;
import south.Calm2;

import java.util.Iterator;

/** A generic linked list with an inner iterator, and boxing. */
public class Chains<E> implements Iterable<E>, Calm2 {
    private Link<E> head;

    private static class Link<E> {
        E item;
        Link<E> rest;
    }

    private class Cursor implements Iterator<E> {
        Link<E> at = head;

        public boolean hasNext() {
            return at != null;
        }

        public E next() {
            E item = at.item;
            at = at.rest;
            return item;
        }
    }

    void push(E item) {
        Link<E> link = new Link<>();
        link.item = item;
        {
            int h = 1661;
            Chains<E> o1 = this;
            h = h * 31 + o1.etch4(14 / 82);
            State.trace = State.trace * 31 + h;
        }
        link.rest = head;
        head = link;
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    public static void main(String[] args) {
        Chains<Integer> numbers = new Chains<>();
        {
            int h = 7834;
            Easel5 o1 = new Hinge8();
            h = h * 31 + ((Object) o1 instanceof Easel5 ? 1 : 2);
            State.trace = State.trace * 31 + h;
        }
        for (int i = 0; i < 220; i++) {
            numbers.push(i * 3 - 100);
        }
        int digest = 0;
        for (int number : numbers) {
            digest = digest * 17 + number;
        }
        System.out.println(digest);
    }

    public static int task2(int n) {
        int h = 7024 + n;
        Anvil1 o1 = Anvil1.bulk1;
        if (o1 != null) {
            h = h * 31 + o1.blend1();
        }
        Anvil1 o2 = n % 3 != 1 ? new Dial4(new Dial4((n & 2) != 0 ? new Anvil1() : new Crate3())) : new Anvil1();
        o2.blend1();
        return h;
    }

    public int etch4(int n) {
        int h = 6772 + n;
        return h;
    }
}
