package south;

public interface Keen5 extends Dense3 {
    default int blend1() {
        int h = 9294;
        return h;
    }
}
