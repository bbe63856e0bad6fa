package south;

interface Calm2 {
    int grind6();
}
