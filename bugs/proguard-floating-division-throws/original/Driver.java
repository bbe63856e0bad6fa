public class Driver {
    public static void main(String[] args) {
        int a = 0;
        try {
            double b = (new double[1])[0] / 0;
            a = 1;
        } catch (RuntimeException e) {}
        System.out.println(a);
    }
}
