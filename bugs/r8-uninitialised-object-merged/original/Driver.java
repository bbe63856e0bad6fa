import north.Crate3;
import north.Flask6;
import north.State;
import south.Brisk1;
import south.Dense3;
import south.Dial4;
import south.Easel5;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Meters.main(args);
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
                sum = sum * 31 + Anvil1.task1(i);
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
                sum = sum * 31 + Brisk1.task2(i, new Dial4());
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
                sum = sum * 31 + Easel5.task3(i, new Dial4(), (i & 1) != 0 ? (i % 3 != 0 ? new Dial4() : new Easel5()) : new Dial4());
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
                sum = sum * 31 + Dial4.task4(i, new Dial4(), new Easel5(), new Dial4[] {(i & 1) != 0 ? new Easel5() : new Easel5(), (i & 2) == 0 ? new Easel5() : new Easel5()});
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
                sum = sum * 31 + Flask6.task5(i, new Flask6(), new Flask6());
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
                sum = sum * 31 + Flask6.task6(i, new Easel5[] {new Easel5(), new Easel5()}, (i & 2) == 0 ? (i % 3 == 0 ? new Dial4() : new Easel5()) : new Dial4(), new Dial4());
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
                sum = sum * 31 + Dense3.task7(i, new Dial4(), i % 3 != 0 ? new Dial4() : new Crate3());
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
        State.late = true;
        Driver.report("late", Driver.run1(0, 4));
        Driver.report("late", Driver.run2(0, 4));
        Driver.report("late", Driver.run3(0, 4));
        Driver.report("late", Driver.run4(0, 4));
        Driver.report("late", Driver.run5(0, 4));
        Driver.report("late", Driver.run6(0, 4));
        Driver.report("late", Driver.run7(0, 4));
        Driver.runSeed(args);
    }
}
