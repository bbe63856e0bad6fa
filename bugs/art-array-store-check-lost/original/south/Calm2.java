package south;

interface Calm2 {}
