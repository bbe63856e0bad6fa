package south;

public class B extends A {
    public void n() {
        if (a != null) a.a = a;
    }
}
