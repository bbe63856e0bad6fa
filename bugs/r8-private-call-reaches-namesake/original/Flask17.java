public class Flask17 {
    public static int task9(int n) {
        int h = 338 + n;
        Dial4[] a1 = new Dial4[] {new Dial4(), new Dial4()};
        if ((Object) a1 instanceof Lamp10.Calm2[]) {
            h += 31;
        }
        return h;
    }
}
