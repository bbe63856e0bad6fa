public class Driver {
    public static void main(String[] args) {
        int a = 0;
        for (int b = 10; b > -1757032073; b -= 390451572) a += 1;
        System.out.println(a);
    }
}
