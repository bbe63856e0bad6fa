/** Strided stores into a boolean array. */
public class Sieve {
    static final int LIMIT = 600;
    static boolean[] composite = new boolean[LIMIT];

    static boolean visit(int n) {
        if (composite[n]) {
            return false;
        }
        for (int multiple = n * n; multiple < LIMIT; multiple += n) {
            composite[multiple] = true;
        }
        return true;
    }

    public static void main(String[] args) {
        int primes = 0;
        int last = 0;
        for (int n = 2; n < LIMIT; n++) {
            if (visit(n)) {
                primes++;
                last = n;
            }
        }
        System.out.println(primes);
        System.out.println(last);
    }
}
