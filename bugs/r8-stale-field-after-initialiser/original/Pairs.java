/** Short-lived objects that never escape. */
public class Pairs {
    static int spread(int i) {
        Pair pair = new Pair();
        pair.low = i / 3;
        pair.high = i * 5;
        return pair.high - pair.low;
    }

    public static void main(String[] args) {
        {
            int h = 5528;
            h = h * 31 + new Anvil1().blend1();
            State.trace = State.trace * 31 + h;
        }
        int sum = 0;
        for (int i = 0; i < 300; i++) {
            sum += spread(i);
        }
        System.out.println(sum);
    }
}

class Pair { int low, high;
}
