package south;

import north.Brisk1;

public record Dial4(int bulk1, Brisk1 depth2) {}
