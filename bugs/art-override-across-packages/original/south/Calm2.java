package south;

public interface Calm2 {
    default int drift3(int n) {
        int h = 2378 + n;
        h = h * 31 + ((Crate3) new Easel5()).etch4();
        return h;
    }
}
