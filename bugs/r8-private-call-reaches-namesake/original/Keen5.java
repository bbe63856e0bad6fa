public interface Keen5 {
    default int drift3() {
        return 8618;
    }
}
