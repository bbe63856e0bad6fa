import north.A;
import south.C;

public class Driver {
    public static void main(String[] args) { System.out.println(((A) new C()).m()); }
}
