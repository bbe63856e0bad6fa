public class Gate7 {
    public static int task3(int n, long m, Barge2 x, Gate7 y) {
        int h = 5441 + n;
        if (State.late) {
            try {
                if (State.late) {
                    throw new Fault1();
                }
            } catch (Fault1 e1) {
                h = h * 31 + e1.depth2;
                h += 27;
            } catch (RuntimeException e2) {
                h += 75;
            } finally {
                Anvil1 o3 = new Crate3();
                h = h * 31 + o3.blend1(n + n);
                synchronized (y) {
                    h = h * 31 + n;
                }
            }
        }
        Kiln9 o4 = new Kiln9();
        h = h * 31 + ((Dial4) o4).blend1(n << 4);
        h = h * 31 + ((Anvil1) o4).blend1(76);
        h = h * 31 + ((Brisk1) o4).blend1(n);
        o4.bulk1 = n * 1959931034L;
        h = h * 31 + o4.blend1((int) o4.bulk1);
        h = h * 31 + (int) o4.bulk1;
        if (State.late) {
            Anvil1 o5 = new Kiln9();
            h = h * 31 + (int) o5.bulk1;
            h = h * 31 + o5.blend1((int) o5.bulk1);
            h = h * 31 + (int) o5.bulk1;
        }
        if (State.late) {
            Kiln9 o6 = Hinge8.drift3(n, (n & 1) != 0 ? new Kiln9() : new Kiln9());
            h = h * 31 + o6.blend1(n);
        }
        return h;
    }
}
