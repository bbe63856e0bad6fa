package north;

class Flask6 extends Anvil1 {}
