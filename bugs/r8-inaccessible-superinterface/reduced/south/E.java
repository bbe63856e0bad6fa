package south;

public class E implements B { public int m() { return 0; } }
