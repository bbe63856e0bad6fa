/** A loop whose trip count depends on its data. */
public class Gcd {
    static int gcd(int a, int b) {
        while (b != 0) {
            int rest = a % b;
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
