package south;

public interface Firm4 {
    default int drift3(int n) {
        return 3565 + n;
    }
}
