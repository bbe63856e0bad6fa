package south;

public class Flask6 {}
