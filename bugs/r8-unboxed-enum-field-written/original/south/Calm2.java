package south;

public interface Calm2 {
    default int drift3() {
        return 2317;
    }
}
