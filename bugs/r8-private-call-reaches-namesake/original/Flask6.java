public class Flask6 implements Dense3 {}
