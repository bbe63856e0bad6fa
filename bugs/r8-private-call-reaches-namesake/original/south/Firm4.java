package south;

public interface Firm4 extends Dense3 {
    default int blend1() {
        return 6891;
    }
}
