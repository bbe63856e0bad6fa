package north;

class Dial15 extends Barge13 {
    public int drift3() {
        int h = 6669;
        return h;
    }
}
