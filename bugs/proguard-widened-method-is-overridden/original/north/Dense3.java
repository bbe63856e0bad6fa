package north;

interface Dense3 {
    int grind6();

    int hoist7(int n, Dial15 x);
}
