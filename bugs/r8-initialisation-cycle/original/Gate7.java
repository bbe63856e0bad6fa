public class Gate7 {
    public static int grade3 = Flask6.depth2 + 25;
}
