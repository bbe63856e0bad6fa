/** Default and static methods of interfaces. */
public class Greeters {
    public static void main(String[] args) {
        Polite plain = new Clerk();
        Polite both = new Host();
        int total = 0;
        for (int i = 0; i < 300; i++) {
            Polite greeter = i < 200 ? plain : both;
            total += Polite.twice(greeter.greet(i));
        }
        System.out.println(total);
    }

    public static int task1(int n) {
        int h = 1681 + n;
        Clerk.Anvil1 o1 = ((Clerk) ((h & 2) != 0 ? new Clerk() : new Clerk())).new Anvil1();
        o1.carve2();
        Easel5 o5 = new Easel5();
        h = h * 31 + ((Crate3) o5).drift3(n);
        h = h * 31 + o5.drift3(n);
        Crate3 o3 = new Barge2();
        h = h * 31 + o3.drift3(87);
        h = h * 31 + Host.blend1(n, new Greeters(), new Greeters());
        Barge2 o2 = new Barge2();
        h = h * 31 + ((Object) o2 instanceof Barge2 ? 1 : 2);
        Clerk.Anvil1 o4 = Crate3.bulk1;
        if (o4 != null) {
            h = h * 31 + o4.drift3(n);
        }
        return h;
    }
}

interface Polite {
    int warmth();

    default int greet(int guests) {
        return guests + warmth();
    }

    static int twice(int value) {
        return value << 1;
    }
}

interface Loud {
    default int greet(int guests) {
        {
            int h = 7871 + guests;
            Clerk.Anvil1 o1 = ((Clerk) ((guests & 1) == 0 ? new Barge2() : new Easel5())).new Anvil1();
            h = h * 31 + o1.etch4(42, new Easel5(), new Easel5());
            State.trace = State.trace * 31 + h;
        }
        return guests * 3;
    }
}

class Clerk implements Polite {
    public int warmth() {
        return 2;
    }

    public class Anvil1 extends Crate3 {
        public int carve2() {
            int h = 5456;
            h = h * 31 + ((Object) Clerk.this instanceof Clerk ? 1 : 2);
            Polite o1 = new Easel5();
            h = h * 31 + ((Object) o1 instanceof Polite ? 1 : 2);
            return h;
        }
    }
}

class Host implements Polite, Loud {
    public int warmth() {
        return 9;
    }

    public int greet(int guests) {
        return Polite.super.greet(guests) - Loud.super.greet(guests);
    }

    public static <T1 extends Greeters> int blend1(int n, T1 x, T1 y) {
        int h = 3591 + n;
        if ((Object) x instanceof Greeters) {
            Greeters o1 = (Greeters) (Object) x;
            h = h * 31 + ((Object) o1 instanceof Greeters ? 1 : 2);
        }
        h = h * 31 + ((Object) x instanceof Greeters ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Greeters ? 1 : 2);
        return h;
    }
}
