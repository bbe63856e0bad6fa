package south;

public class Barge2 {
    int carve2() {
        int h = 7764;
        return h;
    }
}
