package south;

import north.Anvil1;

public class Dial4 extends Anvil1 {}
