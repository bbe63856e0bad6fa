public interface Dense3 {
    int drift3(int n);
}
