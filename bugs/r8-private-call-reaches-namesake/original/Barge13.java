public class Barge13 implements Mild7<Barge13> {
    public static int task3(int n) {
        int h = 1410 + n;
        h = h * 31 + new Kiln9().drift3();
        h = h * 31 + new Anvil12().drift3();
        Dense3 o1 = n % 3 != 1 ? new Gcd() : (n % 3 == 0 ? new Flask6() : new Gcd());
        h = h * 31 + o1.carve2();
        return h;
    }
}
