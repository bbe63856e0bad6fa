public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Calm2.Words.main(args);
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
                sum = sum * 31 + Calm2.Words.task1(i, (i & 2) != 0 ? new Calm2.Words[] {new Calm2.Words(), new Calm2.Words()} : new Calm2.Words[] {new Calm2.Words(), new Calm2.Words()});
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
                sum = sum * 31 + Brisk1.task2(i, new Calm2.Words(), new Calm2.Words(), new Calm2.Words());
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
                sum = sum * 31 + Calm2.task3(i, (i & 1) == 0 ? new Calm2.Words() : new Calm2.Words(), new Anvil1(), new Anvil1());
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
                sum = sum * 31 + Anvil1.task4(i, new Calm2.Words(), new Calm2.Words(), new Calm2.Words());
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
                sum = sum * 31 + Barge2.task5(i, new Calm2.Words());
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run6(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Anvil1.task6(i, new Calm2.Words(), (i & 2) != 0 ? ((i & 1) != 0 ? new Calm2.Words() : new Anvil1()) : new Calm2.Words(), i * 1838749061L);
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run7(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Calm2.task7(i, new Calm2.Words());
            }
        } catch (RuntimeException | ExceptionInInitializerError | NoClassDefFoundError e) {
            sum = sum * 31 + 1;
        }
        return sum;
    }

    static int run8(int from, int to) {
        int sum = 0;
        try {
            for (int i = from; i < to; i++) {
                sum = sum * 31 + Dense3.task8(i, (i & 2) == 0 ? new Anvil1() : new Calm2.Words(), new Calm2.Words());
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
        Driver.report("cold", Driver.run6(0, 2));
        Driver.report("cold", Driver.run7(0, 2));
        Driver.report("cold", Driver.run8(0, 2));
        Driver.report("hot", Driver.run1(2, 5602));
        Driver.report("hot", Driver.run2(2, 5602));
        Driver.report("hot", Driver.run3(2, 5602));
        Driver.report("hot", Driver.run4(2, 674));
        Driver.report("hot", Driver.run5(2, 5602));
        Driver.report("hot", Driver.run6(2, 5602));
        Driver.report("hot", Driver.run7(2, 5602));
        Driver.report("hot", Driver.run8(2, 5602));
        State.late = true;
        Driver.report("late", Driver.run1(0, 12));
        Driver.report("late", Driver.run2(0, 12));
        Driver.report("late", Driver.run3(0, 5600));
        Driver.report("late", Driver.run4(0, 12));
        Driver.report("late", Driver.run5(0, 12));
        Driver.report("late", Driver.run6(0, 12));
        Driver.report("late", Driver.run7(0, 12));
        Driver.report("late", Driver.run8(0, 12));
        Driver.runSeed(args);
    }
}
