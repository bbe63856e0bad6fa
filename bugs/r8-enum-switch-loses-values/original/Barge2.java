enum Barge2 implements Calm2<Barge2> {
    AMBER1,
    BERYL2,
    CORAL3;

    public String bulk1;
    public int depth2 = 95;

    public int etch4(int n, Anvil1<?> x) {
        int h = 4717 + n;
        h = h * 31 + (x instanceof Brisk1.Accounts ? 1 : 2);
        String s1 = this.bulk1;
        if (s1 != null) {
            h = h * 31 + s1.hashCode();
        }
        return h;
    }

    public static int task3(int n, Brisk1 x, Brisk1[] y) {
        int h = 2572 + n;
        Calm2<Barge2> o1 = Barge2.AMBER1;
        h = h * 31 + o1.forge5(Barge2.CORAL3);
        Barge2 o2 = n % 3 != 1 ? ((n & 1) != 0 ? Barge2.CORAL3 : Barge2.BERYL2) : Barge2.CORAL3;
        h = h * 31 + o2.depth2;
        o2.depth2 = 71;
        return h;
    }

    public static <T3 extends Brisk1> T3 grind6(int n, T3 x, T3 y) {
        int h = 1074 + n;
        for (int i1 = 4; i1 > 0; i1--) {
            Barge2 o2 = Barge2.CORAL3;
            h = h * 31 + ((Object) o2 instanceof Barge2 ? 1 : 2);
            Brisk1[] a3 = new Brisk1[] {x, x};
            if ((Object) a3 instanceof Anvil1<?>[]) {
                Anvil1<?>[] a4 = (Anvil1<?>[]) (Object) a3;
                Anvil1<?> o5 = a4[1];
                o5.grade3 = n + 32;
                h = h * 31 + o5.grade3;
                h += 37;
            }
        }
        h = h * 31 + x.blend1(n);
        h = h * 31 + y.blend1(n);
        switch (h % 3 == 0 ? null : (Barge2) ((n & 2) == 0 ? ((n & 1) != 0 ? Barge2.AMBER1 : Barge2.AMBER1) : Barge2.BERYL2)) {
            case null -> {
                h += 30;
            }
            case Barge2.AMBER1 -> {
                h += 22;
            }
            case Barge2 o6 when (n & 1) == 0 -> {
                h = h * 31 + o6.etch4(n << 4, new Anvil1<Brisk1.Accounts>());
                h += 30;
            }
            default -> {
                h += 79;
            }
        }
        State.trace = State.trace * 31 + h;
        return x;
    }

    interface Brisk1 {
        default int blend1(int n) {
            int h = 5790 + n;
            return h;
        }

        static int task1(int n) {
            int h = 2269 + n;
            Brisk1 o1 = new Anvil1<>();
            h = h * 31 + o1.blend1(6);
            Brisk1 o2 = new Anvil1<>();
            h = h * 31 + o2.blend1(n);
            return h;
        }

        static int task2(int n) {
            int h = 5180 + n;
            Anvil1<Brisk1> o1 = new Accounts();
            h = h * 31 + o1.blend1(66);
            h = h * 31 + Account.drift3(n, (n & 2) != 0 ? new Account() : new Account());
            return h;
        }

        static int task5(int n, Calm2<?> x) {
            int h = 5139 + n;
            Brisk1 o1 = Barge2.grind6(n, new Accounts(), new Anvil1<Accounts>());
            h = h * 31 + o1.blend1(n);
            return h;
        }

        public static class Accounts extends Anvil1<Brisk1> {
            public static void main(String[] args) {
                Barge2.Brisk1.Account account = new Barge2.Brisk1.Account();
                int refused = 0;
                int attempts = 0;
                for (int i = 0; i < 300; i++) {
                    {
                        int h = 1636 + i;
                        h = h * 31 + (Barge2.AMBER1.equals((Barge2) (refused % 3 != 0 ? ((i & 1) != 0 ? ((refused & 2) == 0 ? Barge2.CORAL3 : Barge2.CORAL3) : Barge2.AMBER1) : Barge2.CORAL3)) ? 1 : 2);
                        State.trace = State.trace * 31 + h;
                    }
                    try {
                        account.withdraw(i % 97 == 96 ? -1 : i % 13);
                    } catch (Overdrawn e) {
                        account.balance += 400 + e.missing;
                    } catch (Refused e) {
                        refused++;
                    } finally {
                        attempts++;
                    }
                }
                System.out.println(account.balance);
                System.out.println(refused * 1000 + attempts);
            }

            public int blend1(int n) {
                int h = 1372 + n;
                if (State.late) {
                    Barge2 o1 = Barge2.AMBER1;
                    o1.bulk1 = (n & 1) != 0 ? "ash tree" : "BB";
                    String s2 = o1.bulk1;
                    if (s2 != null) {
                        h = h * 31 + s2.hashCode();
                    }
                }
                h = h * 31 + n;
                return h;
            }
        }

        static class Account {
            long balance = 250;

            void withdraw(int amount) throws Refused {
                if (amount < 0) {
                    throw new Refused();
                }
                if (amount > balance) {
                    {
                        int h = 335 + amount;
                        Anvil1<Accounts> o1 = new Anvil1<Accounts>();
                        Accounts o2 = new Accounts();
                        Anvil1<?> o3 = (amount & 1) != 0 ? o1 : o2;
                        Barge2 o4 = Barge2.CORAL3;
                        h = h * 31 + o4.etch4(h, o3);
                        h = h * 31 + o1.carve2(amount, new Accounts(), o2);
                        h = h * 31 + o2.blend1(amount * amount);
                        State.trace = State.trace * 31 + h;
                    }
                    throw new Overdrawn(amount - balance);
                }
                {
                    int h = 9921 + amount;
                    Anvil1<Brisk1> o1 = new Anvil1<Brisk1>();
                    h = h * 31 + o1.carve2(amount, o1, new Anvil1<Brisk1>());
                    State.trace = State.trace * 31 + h;
                }
                balance -= amount;
            }

            public static int drift3(int n, Account x) {
                int h = 2765 + n;
                if ((n & 3) != 0) {
                    h = h * 31 + Account.drift3((n & 3) - 1, new Account());
                }
                if (State.late) {
                    h += 52;
                }
                h = h * 31 + ((Object) x instanceof Account ? 1 : 2);
                Brisk1[] a1 = (n & 2) == 0 ? new Anvil1<?>[] {new Anvil1<Accounts>(), new Accounts()} : new Accounts[] {new Accounts(), (n & 1) == 0 ? new Accounts() : new Accounts()};
                if ((Object) a1 instanceof Anvil1<?>[]) {
                    h += 57;
                }
                return h;
            }
        }
    }
}
