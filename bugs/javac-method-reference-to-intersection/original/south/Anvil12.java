package south;

public class Anvil12 extends java.util.ArrayList<String> {
    public int size() {
        return 8910;
    }
}
