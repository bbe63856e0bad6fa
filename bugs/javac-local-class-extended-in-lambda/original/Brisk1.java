public interface Brisk1 {
    int blend1(int n);

    static int task1(int n) {
        int h = 3472 + n;
        h = h * 31 + new Crate3().blend1(89);
        if ((n & 1) == 0) {
            Crate3[] a1 = new Crate3[] {(h & 2) == 0 ? new Crate3() : new Crate3(), new Crate3()};
            try {
                Dial4[] a2 = new Dial4[] {new Dial4(), new Dial4()};
                a2[0] = State.late ? new Dial4() : a2[1];
            } catch (NullPointerException e3) {
                h += 8;
            } catch (RuntimeException e4) {
                h += 78;
            }
            Crate3 o5 = a1[0];
            h = h * 31 + o5.blend1(n >> 4);
            h = h * 31 + ((Object) o5 instanceof Brisk1 ? 1 : 2);
            char k6 = (char) h;
            byte k7 = (byte) 128;
            for (char i8 = 65522; i8 != 65535; i8++) {
                k6 += (int) k7 / 128 + (int) k7;
                k7 = (byte) (32767 - k7);
            }
            h = h * 31 + k6;
            h = h * 31 + k7;
        } else {
            byte k9 = (byte) n;
            char k10 = (char) 255;
            for (short i11 = -32768; i11 < -32758; i11++) {
                k9 += 2147483647;
                k10 = (char) k9;
            }
            h = h * 31 + k9;
            h = h * 31 + k10;
        }
        Crate3 o12 = new Crate3();
        h = h * 31 + o12.blend1(h + n);
        synchronized (o12) {
            h = h * 31 + ((Object) o12 instanceof Crate3 ? 1 : 2);
        }
        h = h * 31 + o12.blend1(n * n);
        if (State.late) {
            h = h * 31 + new Barge2().blend1(39);
        }
        h = h * 31 + ((Anvil1) new Crate3()).blend1(79);
        h = h * 31 + new Dial4().blend1(63 / 86);
        h = h * 31 + new Easel5<>().blend1(n);
        return h;
    }
}
