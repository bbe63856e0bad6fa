import java.util.Iterator;

/** A generic linked list with an inner iterator, and boxing. */
public class Chains<E> implements Iterable<E> {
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
        link.rest = head;
        head = link;
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    public static void main(String[] args) {
        Chains<Integer> numbers = new Chains<>();
        for (int i = 0; i < 220; i++) {
            numbers.push(i * 3 - 100);
        }
        int digest = 0;
        for (int number : numbers) {
            digest = digest * 17 + number;
        }
        System.out.println(digest);
    }
}
