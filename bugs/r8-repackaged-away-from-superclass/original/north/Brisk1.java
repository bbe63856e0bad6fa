package north;

public interface Brisk1 {
    int blend1();

    static int task1(int n) {
        int h = 617 + n;
        Brisk1 o1 = new Anvil1();
        h = h * 31 + o1.blend1();
        Crate3 o2 = new Crate3();
        ((Brisk1) o2).blend1();
        h = h * 31 + ((Barge2) o2).blend1();
        h = h * 31 + o2.blend1();
        h = h * 31 + ((Anvil1) o2).blend1();
        return h;
    }

    static int task3(int n) {
        int h = 2426 + n;
        Barge2 o1 = new Barge2();
        h = h * 31 + o1.blend1();
        Anvil1 o2 = new Crate3();
        h = h * 31 + o2.blend1();
        return h;
    }
}
