package south;

public class C extends B {}
