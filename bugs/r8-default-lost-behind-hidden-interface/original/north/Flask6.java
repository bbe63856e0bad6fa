package north;

public class Flask6 implements Dense3, Firm4 {}
