package south;

import north.State;

public enum Gate18 {
    AMBER1((char) (72 >> 7)),
    BERYL2((char) 16);

    public char pace6;
    public String span7 = (State.trace & 1) == 0 ? "cedar" : "BB";

    private Gate18(char n) {
        this.pace6 = n;
    }
}
