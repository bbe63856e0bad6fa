class Gate7 {}
