package south;

public class B { int m() { return 1; } }
