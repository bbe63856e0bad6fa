public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Brisk1.RunLength.main(args);
            Driver.report("seed", 0);
        } catch (ExceptionInInitializerError | NoClassDefFoundError e) {
            Driver.report("seed", 1);
        } catch (LinkageError | VirtualMachineError e) {
            throw e;
        } catch (Throwable e) {
            Driver.report("seed", 1);
        }
    }

    static int run1(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Brisk1.RunLength.task1(i);
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run2(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Crate3.task2(i, new Barge2[] {new Barge2(), (i & 1) == 0 ? new Barge2() : new Barge2()}, new Crate3(i, new Anvil1(99, i - i), (byte) i, i, i), new Barge2());
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run3(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Dial4.task3(i, (i & 1) == 0 ? new Crate3(i, new Anvil1(i & 30, i), (byte) (i & 41), i, i) : new Crate3(i, new Anvil1(i, i), (byte) 82, i, 51 + 75));
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run4(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Barge2.task4(i, new Barge2());
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    public static void main(String[] args) {
        Driver.report("cold", Driver.run1(0, 2));
        Driver.report("cold", Driver.run2(0, 2));
        Driver.report("cold", Driver.run3(0, 2));
        Driver.report("cold", Driver.run4(0, 2));
        Driver.report("hot", Driver.run1(2, 5602));
        Driver.report("hot", Driver.run2(2, 5602));
        Driver.report("hot", Driver.run3(2, 402));
        Driver.report("hot", Driver.run4(2, 1102));
        State.late = true;
        Driver.report("late", Driver.run1(0, 12));
        Driver.report("late", Driver.run2(0, 12));
        Driver.report("late", Driver.run3(0, 12));
        Driver.report("late", Driver.run4(0, 12));
        Driver.runSeed(args);
    }
}
