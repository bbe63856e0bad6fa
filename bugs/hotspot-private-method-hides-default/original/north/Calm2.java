package north;

interface Calm2 {
    int grind6(int n);
}
