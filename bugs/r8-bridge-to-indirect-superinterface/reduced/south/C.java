package south;

public interface C {
    default int m() {
        char b = 'a';
        return 1 + (char) (1 - b);
    }
}
