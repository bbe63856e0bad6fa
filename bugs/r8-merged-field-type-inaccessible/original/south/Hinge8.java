package south;

public abstract class Hinge8 {
    public abstract int drift3();
}
