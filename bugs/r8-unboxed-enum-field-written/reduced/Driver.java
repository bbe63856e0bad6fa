enum A {
    a;
    String b;
}

public class Driver {
    public static void main(String[] args) {
        A.a.b = "";
        String c = A.a.b;
    }
}
