public class Anvil1 extends Meters {
    public int bulk1 = 33;

    public static int task1(int n) {
        int h = 8763 + n;
        Meters o1 = new Anvil1();
        h = h * 31 + (o1 instanceof Anvil1 ? 1 : 2);
        Barge2 o2 = new Anvil1().new Barge2();
        Barge2 o3 = ((Anvil1) o2).new Barge2();
        Barge2 o4 = n % 3 == 0 ? o2 : o3;
        Barge2 o5 = new Anvil1().new Barge2();
        h = h * 31 + o5.blend1(h | n, ((Anvil1) o4).new Barge2(), o4);
        h = h * 31 + o2.bulk1;
        h = h * 31 + o3.bulk1;
        return h;
    }

    public class Barge2 extends Anvil1 {
        public int blend1(int n, Barge2 x, Anvil1 y) {
            int h = 4825 + n;
            h = h * 31 + Anvil1.this.bulk1;
            Anvil1.this.bulk1 = Anvil1.this.bulk1 + 58;
            h = h * 31 + x.bulk1;
            h = h * 31 + y.bulk1;
            h = h * 31 + this.bulk1;
            this.bulk1 += 49;
            return h;
        }

        public static <T1 extends Anvil1> int carve2(int n, T1 x, T1 y) {
            int h = 6283 + n;
            h = h * 31 + ((Anvil1) x).new Barge2().blend1(n, ((Anvil1) x).new Barge2(), x);
            h = h * 31 + ((Object) x instanceof Anvil1 ? 1 : 2);
            h = h * 31 + x.bulk1;
            h = h * 31 + y.bulk1;
            Barge2 o1 = ((Anvil1) y).new Barge2();
            h = h * 31 + o1.blend1(n ^ y.bulk1, o1, o1);
            Barge2 o2 = n % 3 != 1 ? (n % 3 != 1 ? ((Anvil1) y).new Barge2() : o1) : o1;
            h = h * 31 + o2.bulk1;
            h = h * 31 + o2.blend1(n, o2, o1);
            h = h * 31 + o2.bulk1;
            long k3 = (long) o2.bulk1;
            int k4 = (int) h;
            for (int i5 = 2147483647; i5 > 2147483639; i5--) {
                k3 -= i5;
                k4 *= ((int) k3 & 7) > 31 ? (int) k3 & 7 : (int) k4 / 8;
            }
            h = h * 31 + Long.hashCode(k3);
            h = h * 31 + k4;
            return h;
        }
    }
}
