import north.Barge2;
import north.Kiln9;
import north.State;

/** Try-with-resources and monitors. */
public class Leases {
    static class Pool {
        int open;
        int served;

        synchronized Lease take(int weight) {
            open++;
            return new Lease(this, weight);
        }
    }

    static class Lease implements AutoCloseable {
        final Pool pool;
        final int weight;

        Lease(Pool pool, int weight) {
            this.pool = pool;
            this.weight = weight;
        }

        @Override
        public void close() {
            synchronized (pool) {
                pool.open--;
                pool.served += weight;
            }
        }
    }

    public static void main(String[] args) {
        Pool pool = new Pool();
        int sum = 0;
        for (int i = 0; i < 200; i++) {
            try (Lease lease = pool.take(i % 5)) {
                {
                    int h = 7450 + i;
                    h = h * 31 + Kiln9.Anvil1.carve2(94 << 2, new Barge2(), new Barge2());
                    Barge2 o1 = new Barge2();
                    if ((Object) o1 instanceof Barge2 o2) {
                        h = h * 31 + ((Object) o2 instanceof Barge2 ? 1 : 2);
                    }
                    State.trace = State.trace * 31 + h;
                }
                if (lease.weight == 3) {
                    {
                        int h = 2220 + sum;
                        Kiln9.Anvil1 o1 = Leases.yaw9;
                        if (o1 != null) {
                            h = h * 31 + o1.bulk1;
                            h = h * 31 + o1.load4;
                            h = h * 31 + o1.mark5;
                        }
                        Leases.yaw9 = (i & 1) != 0 ? new Kiln9.Anvil1((byte) (sum * 50), (i & 1) != 0, h, i, (byte) i) : new Kiln9.Anvil1((byte) (sum >>> 7), (i & 1) == 0, h, 91 >> 6, (byte) 32);
                        Kiln9.Anvil1[] a2 = (i & 1) != 0 ? new Kiln9.Anvil1[4] : new Kiln9.Anvil1[4];
                        for (int i3 = 0; i3 < 3; i3++) {
                            a2[i3] = (sum & 1) != 0 ? null : new Kiln9.Anvil1((byte) 59, (i3 & 2) != 0, i & 72, 4 % 96, (byte) h);
                        }
                        System.arraycopy(a2, 0, a2, 1, 2);
                        for (int i4 = 0; i4 < 4; i4++) {
                            Kiln9.Anvil1 o5 = a2[i4];
                            if (o5 != null) {
                                h = h * 31 + o5.blend1(65, o5, o5);
                                if ((Object) o5 instanceof Kiln9.Anvil1) {
                                    Kiln9.Anvil1 o6 = (Kiln9.Anvil1) (Object) o5;
                                    h = h * 31 + o6.bulk1;
                                    h = h * 31 + o6.load4;
                                    h = h * 31 + o6.mark5;
                                }
                            }
                        }
                        State.trace = State.trace * 31 + h;
                    }
                    continue;
                }
                sum += pool.open + lease.weight;
            }
        }
        System.out.println(sum);
        System.out.println(pool.served);
    }

    public static Kiln9.Anvil1 yaw9 = new Kiln9.Anvil1((byte) 92, (State.trace & 2) != 0, 30 << 4, 84, (byte) 33);
}
