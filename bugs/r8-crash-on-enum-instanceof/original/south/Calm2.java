package south;

public interface Calm2 {
    default int hoist7() {
        int h = 3794;
        return h;
    }
}
