package south;

interface Dense3 extends Calm2 {
    default int blend1() {
        int h = 9809;
        return h;
    }
}
