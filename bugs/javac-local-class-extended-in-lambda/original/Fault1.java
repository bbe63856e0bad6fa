public class Fault1 extends RuntimeException {
    public int depth2 = 44;
}
