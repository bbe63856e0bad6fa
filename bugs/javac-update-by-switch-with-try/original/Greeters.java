import north.Anvil1;
import north.Barge2;
import north.Brisk1;
import north.Crate3;
import north.State;
import south.Dial4;
import south.Easel5;
import south.Gate7;

/** Default and static methods of interfaces. */
public class Greeters {
    public static void main(String[] args) {
        Polite plain = new Clerk();
        Polite both = new Greeters.Host();
        {
            int h = 7282;
            h = h * 31 + Clerk.carve2(h, new Host(), new Host());
            Clerk o1 = new Clerk();
            Host o2 = new Host();
            Polite o3 = h % 3 != 0 ? o1 : o2;
            h = h * 31 + (o3 instanceof Host ? 1 : 2);
            State.trace = State.trace * 31 + h;
        }
        int total = 0;
        for (int i = 0; i < 300; i++) {
            Polite greeter = i < 200 ? plain : both;
            total += Polite.twice(greeter.greet(i));
        }
        System.out.println(total);
    }

    public static int task1(int n) {
        int h = 3197 + n;
        Polite o1 = Clerk.blend1(n / 56, new Host(), (n & 1) == 0 ? new Host() : new Host());
        Crate3 o2 = new Crate3();
        Barge2 o3 = new Barge2();
        Anvil1 o4 = h % 3 != 0 ? o2 : o3;
        h = h * 31 + o4.drift3(h, o4);
        h = h * 31 + o2.drift3(n, o4);
        h = h * 31 + o3.drift3(n, o2);
        h = h * 31 + ((Object) o1 instanceof Polite ? 1 : 2);
        return h;
    }

    static class Host implements Polite, Loud {
        public int warmth() {
            return 9;
        }

        public int greet(int guests) {
            return Polite.super.greet(guests) - Loud.super.greet(guests);
        }
    }
}

interface Polite {
    int warmth();

    default int greet(int guests) {
        {
            int h = 6982 + guests;
            Anvil1 o1 = new Anvil1();
            h = h * 31 + o1.drift3(guests, o1);
            Crate3 o2 = new Crate3();
            h = h * 31 + o2.drift3(69, o1);
            Anvil1 o3 = java.util.Collections.singleton(o1).iterator().next();
            for (int i4 = 2; i4 > 0; i4--) {
                Brisk1[] a5 = new Crate3[] {o2, o2};
                if ((Object) a5 instanceof Brisk1[]) {
                    h += 56;
                }
                Crate3 o6 = new Crate3();
                h = h * 31 + o6.drift3(79 << 5, new Barge2());
                h = h * 31 + (o2 == (Object) o6 ? 1 : 2);
            }
            State.trace = State.trace * 31 + h;
        }
        return guests + warmth();
    }

    static int twice(int value) {
        return value << 1;
    }
}

interface Loud {
    default int greet(int guests) {
        return guests * 3;
    }
}

class Clerk implements Polite {
    public int warmth() {
        return 2;
    }

    public static Polite blend1(int n, Polite x, Greeters.Host y) {
        int h = 4457 + n;
        try {
            Clerk[] a1 = (h & 1) != 0 ? new Clerk[] {new Clerk(), n % 3 == 0 ? new Clerk() : new Clerk()} : new Clerk[] {new Clerk(), new Clerk()};
            try {
                a1[n & 1] = (n & 31) == 1 ? new Clerk() : a1[1];
            } catch (RuntimeException e2) {
                h += 84;
            } finally {
                h = h * 31 + (n >>> 1);
            }
            Clerk o3 = a1[0];
            h = h * 31 + ((Object) o3 instanceof Clerk ? 1 : 2);
        } finally {
            Loud[] a4 = new Loud[] {new Greeters.Host(), new Greeters.Host()};
            if ((Object) a4 instanceof Loud[]) {
                h += 99;
            }
        }
        h = h * 31 + (x instanceof Clerk ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Greeters.Host ? 1 : 2);
        Anvil1 o5 = n % 3 != 1 ? new Gate7() : new Barge2();
        h = h * 31 + o5.drift3(n, (h & 1) == 0 ? o5 : new Barge2());
        Easel5[] a6 = new Easel5[] {State.late ? ((n & 1) != 0 ? new Easel5() : new Easel5()) : new Easel5(), new Easel5()};
        if ((Object) a6 instanceof Easel5[]) {
            Easel5[] a7 = (Easel5[]) (Object) a6;
            Easel5 o8 = a7[1];
            h = h * 31 + o8.etch4(n, new Dial4(n, o5));
            h += 51;
        }
        Anvil1 o9 = new java.util.concurrent.atomic.AtomicReference<>(o5).get();
        if (o9 instanceof Barge2) {
            Barge2 o10 = (Barge2) o9;
            h = h * 31 + o10.drift3(97, o10);
            Gate7 o11 = new Gate7();
            h = h * 31 + ((Object) o11 instanceof Gate7 ? 1 : 2);
            Anvil1 o12 = State.late ? o10 : o5;
            h = h * 31 + o12.drift3(n, o12);
            h = h * 31 + o5.drift3(63, o11);
        }
        State.trace = State.trace * 31 + h;
        return y;
    }

    public static int carve2(int n, Greeters.Host x, Greeters.Host y) {
        int h = 3128 + n;
        Loud[] a1 = new Loud[] {x, x};
        if ((Object) a1 instanceof Polite[]) {
            h += 70;
        }
        h = h * 31 + ((Object) x instanceof Greeters.Host ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Greeters.Host ? 1 : 2);
        return h;
    }
}
