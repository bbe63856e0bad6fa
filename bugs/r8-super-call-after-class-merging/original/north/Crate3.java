package north;

import south.Barge2;

class Crate3 extends Barge2 {}
