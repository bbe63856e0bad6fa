package north;

public interface Calm2<T1 extends Calm2<T1>> {
    T1 carve2(T1 x);
}
