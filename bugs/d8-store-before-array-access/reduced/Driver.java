class A {
    int a = 1;

    int m() {
        int h = 1;
        try {
            a = 0;
            h = (int) (new long[4])[99];
            a = 0;
        } catch (RuntimeException b) {}
        return a;
    }
}

public class Driver {
    public static void main(String[] args) { System.out.println(new A().m()); }
}
