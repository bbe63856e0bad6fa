package almanac;

import south.C;
import south.E;
import north.A;

public class Driver {
    public static void main(String[] args) {
        new C().n(new A());
        new E();
    }
}
