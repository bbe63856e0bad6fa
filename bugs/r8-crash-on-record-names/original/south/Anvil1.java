package south;

public record Anvil1(int bulk1) {}
