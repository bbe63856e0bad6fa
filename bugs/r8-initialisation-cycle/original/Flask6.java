public class Flask6 {
    public static int depth2 = Gate7.grade3 + 89;
}
