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
        return guests * 3;
    }
}

class Clerk implements Polite {
    public int warmth() {
        return 2;
    }
}

class Host implements Polite, Loud {
    public int warmth() {
        return 9;
    }

    public int greet(int guests) {
        return Polite.super.greet(guests) - Loud.super.greet(guests);
    }

    public Clerk bulk1;
    Object depth2;

    public static int task1(int n, Polite x, Polite[] y) {
        int h = 8288 + n;
        Host o1 = new Host();
        o1.depth2 = o1;
        Object o2 = o1.depth2;
        if (o2 != null) {
            h = h * 31 + (o2 instanceof Greeters ? 1 : 2);
        }
        o1.depth2 = o1;
        return h;
    }
}
