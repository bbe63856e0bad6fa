package north;

import south.Gate7;

public record Hinge8(int load4, Gate7 mark5) {}
