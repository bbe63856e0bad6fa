package south;

public class Anvil1 {
    public int bulk1 = 28;
}
