/** A loop whose trip count depends on its data. */
public class Gcd {
    static int gcd(int a, int b) {
        while (b != 0) {
            int rest = a % b;
            {
                int h = 2112 + b;
                Gate7 o1 = new Gate7();
                h = h * 31 + (o1 instanceof Flask6 ? 1 : 2);
                State.trace = State.trace * 31 + h;
            }
            a = b;
            b = rest;
        }
        return a;
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int i = 1; i <= 300; i++) {
            sum += gcd(i * 6, 360);
        }
        System.out.println(sum);
    }
}
