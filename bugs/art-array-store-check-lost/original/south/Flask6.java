package south;

class Flask6 extends Barge2 {}
