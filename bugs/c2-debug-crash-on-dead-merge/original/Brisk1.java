interface Brisk1 {
    static int task2(int n, Brisk1 x, Brisk1 y, Brisk1 z) {
        int h = 664 + n;
        Calm2.Words o1 = new Calm2.Words();
        Calm2.Words[] a2 = o1.bulk1;
        if (a2 != null) {
            h = h * 31 + ((Object) a2 instanceof Calm2.Words[] ? 1 : 2);
        }
        o1.bulk1 = new Calm2.Words[] {o1, o1};
        return h;
    }
}
