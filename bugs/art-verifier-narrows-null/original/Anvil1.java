public class Anvil1 {
    public static int blend1(int n, Anvil1 x) {
        int h = 8599 + n;
        if (x != null) {
            h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
            h += 17;
        }
        return h;
    }

    public static int task1(int n, Anvil1 x, Anvil1 y) {
        int h = 8679 + n;
        h = h * 31 + Anvil1.blend1(n, (n & 1) == 0 ? x : null);
        if ((Object) y instanceof Anvil1) {
            Anvil1 o1 = (Anvil1) (Object) y;
            h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
            h = h * 31 + (Anvil1.class.isAssignableFrom(((Object) o1).getClass()) ? 1 : 2);
            Anvil1 o2 = new Anvil1();
            h = h * 31 + Anvil1.blend1(n & 89, o2);
            Anvil1 o3 = new Anvil1();
            h = h * 31 + ((Object) o3 instanceof Anvil1 ? 1 : 2);
            Anvil1 o4 = State.late ? null : new Anvil1();
            if (o4 instanceof Anvil1) {
                h = h * 31 + ((Object) o4 instanceof Anvil1 ? 1 : 2);
                if ((Object) o4 instanceof Anvil1) {
                    Anvil1 o5 = (Anvil1) (Object) o4;
                    h = h * 31 + ((Object) o5 instanceof Anvil1 ? 1 : 2);
                }
            }
            h = h * 31 + (((Object) o3).getClass() == ((Object) new Anvil1()).getClass() ? 1 : 2);
        }
        Barge2 o6 = n % 3 != 1 ? new Barge2() : (n % 3 != 0 ? ((n & 1) == 0 ? new Barge2() : new Barge2()) : new Barge2());
        h = h * 31 + o6.bulk1;
        Barge2 o7 = (n & 1) == 1 ? null : o6;
        if (o7 instanceof Anvil1) {
            h = h * 31 + Anvil1.blend1(n >> 7, o7);
        }
        short[] a8 = new short[39];
        for (int i9 = 0; i9 < 39; i9++) {
            a8[i9] = (short) (i9 * 9973 - o6.bulk1);
        }
        short[] a10 = new short[39];
        for (int i11 = 0; i11 < 39; i11++) {
            a10[i11] = (short) (i11 * 1 - (86 & 85));
        }
        int k12 = 0;
        for (int i13 = 0; i13 < a8.length - 0; i13++) {
            k12 += ((a8[i13] & (-1)) + ((-2147483648) & (-1)) + 1) >> 1;
        }
        h = h * 31 + k12;
        h = h * 31 + java.util.Arrays.hashCode(a10);
        return h;
    }

    public static <T1 extends Barge2> T1 carve2(int n, T1 x, T1 y) {
        int h = 6381 + n;
        for (int i1 = 0; i1 < (n & 3) + 1; i1++) {
            h = h * 31 + x.bulk1;
            x.bulk1 ^= x.bulk1 + 95;
        }
        h = h * 31 + ((Object) y instanceof Barge2 ? 1 : 2);
        T1 o2 = State.late ? null : x;
        if (o2 instanceof Anvil1) {
            h = h * 31 + x.bulk1;
            h = h * 31 + o2.bulk1;
        }
        h = h * 31 + x.bulk1;
        h = h * 31 + y.bulk1;
        y.bulk1 += 72;
        State.trace = State.trace * 31 + h;
        return x;
    }

    public static int task2(int n, Anvil1 x, Barge2 y) {
        int h = 4903 + n;
        Crate3 o2 = new Crate3(n);
        h = h * 31 + o2.depth2;
        Crate3 o3 = n % 3 != 1 ? new Crate3(h) : o2;
        h = h * 31 + o3.depth2;
        Barge2 o4 = n % 3 != 1 ? (h % 3 != 1 ? new Crate3(n) : o3) : new Crate3(72 >> 7);
        h = h * 31 + o4.drift3();
        Barge2 o5 = State.late ? null : ((n & 2) == 0 ? new Barge2() : new Crate3(o3.depth2));
        if (o5 instanceof Barge2) {
            o5.bulk1 = 18;
            o5.drift3();
            h = h * 31 + o5.bulk1;
        }
        java.util.function.IntFunction<Crate3> o6 = Crate3::new;
        Crate3 o7 = o6.apply(48);
        h = h * 31 + o7.depth2;
        Barge2 o1 = Anvil1.carve2(n, new Barge2(), y);
        h = h * 31 + o1.bulk1;
        Barge2.blend1(o1.bulk1 << 7, o1);
        return h;
    }

    public static class Barge2 extends Anvil1 {
        int bulk1 = 50;

        public Barge2() {
            int h = 6522;
            h = h * 31 + this.drift3();
            for (int i1 = 0; i1 < 2; i1++) {
                java.util.function.ToIntFunction<Barge2> o2 = Barge2::drift3;
                o2.applyAsInt(this);
            }
            h = h * 31 + this.bulk1;
            State.trace = State.trace * 31 + h;
        }

        public int drift3() {
            int h = 7538;
            this.bulk1 = 70;
            h = h * 31 + this.bulk1;
            return h;
        }
    }
}
