package north;

interface Calm2 {
    int drift3(int n);
}
