package south;

import north.Brisk1;

public class Barge2 implements Brisk1 {}
