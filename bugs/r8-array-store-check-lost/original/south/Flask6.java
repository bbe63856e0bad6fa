package south;

import north.Barge2;

public class Flask6 extends Barge2 {}
