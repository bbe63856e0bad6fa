package south;

interface Brisk1 {
    default long etch4(int n, Crate3 x, Crate3 y) {
        int h = 6363 + n;
        h = h * 31 + ((Object) x instanceof Crate3 ? 1 : 2);
        h = h * 31 + ((Object) y instanceof Crate3 ? 1 : 2);
        return h;
    }

    class Kiln9 {
        public int grade3;
    }
}
