package south;

interface Brisk1 {
    int blend1(int n);
}
