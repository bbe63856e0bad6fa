import north.Brisk1;

/** Short-lived objects that never escape. */
public class Pairs implements Brisk1 {
    static int spread(int i) {
        Pairs.Pair pair = new Pairs.Pair();
        pair.low = i / 3;
        pair.high = i * 5;
        return pair.high - pair.low;
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int i = 0; i < 300; i++) {
            sum += spread(i);
        }
        System.out.println(sum);
    }

    static class Pair { int low, high;
    }
}
