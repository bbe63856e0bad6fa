public class Dial4 extends Clerk {
    private int drift3(int n) {
        return 5391 + n;
    }
}
