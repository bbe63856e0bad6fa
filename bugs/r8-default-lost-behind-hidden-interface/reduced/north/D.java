package north;

public class D implements C, A {}
