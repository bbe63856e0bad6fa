interface Brisk1 {
    default int blend1(int n, Anvil1 x, Anvil1 y) {
        int h = 7358 + n;
        if (State.late) {
            h += 72;
        }
        h = h * 31 + x.bulk1;
        h = h * 31 + x.depth2;
        h = h * 31 + y.bulk1;
        h = h * 31 + y.depth2;
        return h;
    }

    public static class RunLength {
        private final StringBuilder encoded = new StringBuilder();
        private char current = '^';
        private int run;

        void accept(char next) {
            {
                int h = 8879 + next;
                RunLength o1 = this;
                o1.load4 = new Anvil1(68 >>> 1, 52);
                Anvil1 o2 = o1.load4;
                if (o2 != null) {
                    h = h * 31 + o2.bulk1;
                    h = h * 31 + o2.depth2;
                }
                RunLength o3 = java.util.Collections.singleton(o1).iterator().next();
                Anvil1 o4 = o3.load4;
                if (o4 != null) {
                    h = h * 31 + o4.bulk1;
                    h = h * 31 + o4.depth2;
                }
                State.trace = State.trace * 31 + h;
            }
            if (next != current) {
                flush();
                current = next;
            }
            {
                int h = 763 + next;
                RunLength o1 = this;
                o1.grade3 = new Anvil1(next, next);
                o1.grade3 = new Anvil1(next, next);
                Anvil1 o2 = o1.grade3;
                if (o2 != null) {
                    h = h * 31 + o2.bulk1;
                    h = h * 31 + o2.depth2;
                }
                Anvil1 o3 = new Anvil1(36 & 23, next >>> 1);
                h = h * 31 + o3.bulk1;
                h = h * 31 + o3.depth2;
                State.trace = State.trace * 31 + h;
            }
            run++;
        }

        void flush() {
            if (run > 0) {
                encoded.append(current).append((char) ('0' + run));
            }
            run = 0;
        }

        public static void main(String[] args) {
            String text = "aaaabbbbbbcddddddeeeeeeeffffgg";
            Brisk1.RunLength coder = new Brisk1.RunLength();
            for (int i = 0; i < 240; i++) {
                coder.accept(text.charAt(i % text.length()));
            }
            coder.flush();
            System.out.println(coder.encoded.substring(0, 14));
            System.out.println(coder.encoded.toString().hashCode());
        }

        public Anvil1 grade3;
        public Anvil1 load4;
        protected static Crate3 bulk10 = new Crate3(31, new Anvil1(87, 18), (byte) (50 >> 6), 34 >> 2, 74);

        public static int task1(int n) {
            int h = 8006 + n;
            Brisk1 o1 = new Barge2();
            h = h * 31 + ((Object) o1 instanceof Brisk1 ? 1 : 2);
            Barge2 o2 = new Barge2();
            h = h * 31 + ((Object) o2 instanceof Barge2 ? 1 : 2);
            Anvil1[] a3 = State.late ? new Anvil1[] {new Anvil1(n, n), new Anvil1(n, 17)} : new Anvil1[] {new Anvil1(97 & 65, n), new Anvil1(54, 47)};
            if ((Object) a3 instanceof Anvil1[]) {
                Anvil1[] a4 = (Anvil1[]) (Object) a3;
                Anvil1 o5 = a4[n & 1];
                h = h * 31 + o5.bulk1;
                h = h * 31 + o5.depth2;
                h += 46;
            }
            Crate3 o6 = new Crate3(n, new Anvil1(39, h), (byte) n, n, h);
            h = h * 31 + o6.mark5;
            Anvil1 o7 = o6.pace6;
            if (o7 != null) {
                h = h * 31 + o7.bulk1;
                h = h * 31 + o7.depth2;
            }
            h = h * 31 + o6.span7;
            h = h * 31 + o6.tint8;
            h = h * 31 + o6.yaw9;
            return h;
        }
    }
}
