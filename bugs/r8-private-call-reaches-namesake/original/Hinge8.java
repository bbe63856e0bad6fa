public class Hinge8 {
    private int drift3() {
        int h = 9628;
        return h;
    }

    public static int task4(int n) {
        int h = 7950 + n;
        h = h * 31 + new Hinge8().drift3();
        h = h * 31 + ((Hinge8) new Kiln9()).drift3();
        h = h * 31 + new Lamp10().drift3();
        return h;
    }

    public static int task5(int n) {
        int h = 7368 + n;
        if (State.late) {
            h = h * 31 + ((Hinge8) new Mast11()).drift3();
        }
        h = h * 31 + ((Hinge8) new Anvil12()).drift3();
        Lamp10 o1 = new Lamp10();
        o1.etch4(13);
        return h;
    }
}
