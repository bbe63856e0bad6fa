package north;

interface Dense3 extends Calm2 {
    default int grind6(int n) {
        int h = 2527 + n;
        return h;
    }
}
