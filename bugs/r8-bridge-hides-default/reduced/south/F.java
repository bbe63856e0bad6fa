package south;

public class F { public static void q() { new D().m(); } }
