/** A loop whose trip count depends on its data. */
public class Gcd implements Firm4 {
    static int gcd(int a, int b) {
        while (b != 0) {
            int rest = a % b;
            a = b;
            b = rest;
        }
        {
            int h = 963 + b;
            h = h * 31 + ((Anvil1) new Easel5()).blend1();
            State.trace = State.trace * 31 + h;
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

    public static int task6(int n) {
        int h = 3096 + n;
        Barge13 o1 = new Barge13();
        Barge13 o2 = o1.forge5(o1);
        Barge13 o3 = o2.forge5(o2);
        Barge13 o4 = o3.forge5(new Barge13());
        Barge13 o5 = o4.forge5(new Barge13());
        h = h * 31 + ((Object) o5 instanceof Barge13 ? 1 : 2);
        return h;
    }
}
