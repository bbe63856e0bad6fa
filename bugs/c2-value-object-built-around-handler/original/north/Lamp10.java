package north;

public class Lamp10 {
    public static int pace6 = 34;
    int tint8 = 23;
}
