import north.Gate7;
import north.Hinge8;
import north.Mast11;
import north.State;
import south.Barge2;
import south.Brisk1;
import south.Dial4;
import south.Kiln9;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Orbit.main(args);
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
                sum = sum * 31 + Barge2.task1(i);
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
                sum = sum * 31 + Brisk1.task2(i, new Orbit().new Anvil1(), ((Orbit) ((i & 1) != 0 ? new Orbit() : new Orbit().new Anvil1())).new Anvil1(), (i & 2) == 0 ? new Orbit().new Anvil1() : ((Orbit) new Orbit().new Anvil1()).new Anvil1());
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
                sum = sum * 31 + Dial4.task3(i, new Dial4(), new Hinge8(), new Hinge8());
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
                sum = sum * 31 + Gate7.task4(i);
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
                sum = sum * 31 + Kiln9.task5(i, new Hinge8(), 62 * 408446812L);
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
                sum = sum * 31 + Kiln9.task6(i);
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
                sum = sum * 31 + Mast11.task7(i, new Mast11());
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
        Driver.report("hot", Driver.run1(2, 5602));
        Driver.report("hot", Driver.run2(2, 5602));
        Driver.report("hot", Driver.run3(2, 688));
        Driver.report("hot", Driver.run4(2, 5602));
        Driver.report("hot", Driver.run5(2, 5602));
        Driver.report("hot", Driver.run6(2, 5602));
        Driver.report("hot", Driver.run7(2, 5602));
        State.late = true;
        Driver.report("late", Driver.run1(0, 12));
        Driver.report("late", Driver.run2(0, 12));
        Driver.report("late", Driver.run3(0, 12));
        Driver.report("late", Driver.run4(0, 12));
        Driver.report("late", Driver.run5(0, 12));
        Driver.report("late", Driver.run6(0, 12));
        Driver.report("late", Driver.run7(0, 12));
        Driver.runSeed(args);
    }
}
