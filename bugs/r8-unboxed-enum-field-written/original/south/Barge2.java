package south;

public enum Barge2 {
    AMBER1,
    BERYL2,
    CORAL3;

    public String bulk1;
}
