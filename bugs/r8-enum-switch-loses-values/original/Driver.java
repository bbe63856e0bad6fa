public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Barge2.Brisk1.Accounts.main(args);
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
                sum = sum * 31 + Barge2.Brisk1.task1(i);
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
                sum = sum * 31 + Barge2.Brisk1.task2(i);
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
                sum = sum * 31 + Barge2.task3(i, new Barge2.Brisk1.Accounts(), new Barge2.Brisk1[] {new Anvil1<Barge2.Brisk1.Accounts>(), new Anvil1<Barge2.Brisk1>()});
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
                sum = sum * 31 + Anvil1.task4(i, new Barge2.Brisk1.Accounts(), new Barge2.Brisk1.Accounts());
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run5(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Barge2.Brisk1.task5(i, Barge2.AMBER1);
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
        Driver.report("cold", Driver.run5(0, 2));
        State.late = true;
        Driver.report("late", Driver.run1(0, 4));
        Driver.report("late", Driver.run2(0, 4));
        Driver.report("late", Driver.run3(0, 4));
        Driver.report("late", Driver.run4(0, 4));
        Driver.report("late", Driver.run5(0, 4));
        Driver.runSeed(args);
    }
}
