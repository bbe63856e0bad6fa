public class Gate7 extends Flask6 {}
