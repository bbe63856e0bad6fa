import north.Anvil12;
import north.Barge2;
import north.Hinge8;
import north.Kiln9;
import north.Mast11;
import north.State;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Leases.main(args);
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
                sum = sum * 31 + Barge2.task1(i, new Kiln9.Anvil1((byte) i, (i & 1) == 0, 17, i, (byte) i), new Kiln9.Anvil1((byte) (i ^ 21), (i & 1) != 0, i >> 6, 36, (byte) 19));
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
                sum = sum * 31 + Kiln9.task2(i, new Hinge8(), new Hinge8());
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
                sum = sum * 31 + Kiln9.Anvil1.task3(i, new Kiln9.Anvil1((byte) 95, (i & 2) == 0, i, 33, (byte) i), (i & 2) != 0 ? new Kiln9.Anvil1((byte) 59, (i & 1) == 0, i, i, (byte) i) : new Kiln9.Anvil1((byte) 10, i % 3 == 0, i >>> 2, i, (byte) i));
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
                sum = sum * 31 + Anvil12.task4(i, new Mast11(8 >> 7), (i & 1) == 0 ? new Mast11(i) : new Mast11(50 * 76));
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
                sum = sum * 31 + Kiln9.Anvil1.task5(i, new Mast11(i), new Kiln9.Anvil1((byte) i, (i & 1) == 0, 54, i >> 4, (byte) 30), new Kiln9.Anvil1((byte) i, (i & 1) == 0, 78, i, (byte) 2));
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
        Driver.report("hot", Driver.run1(2, 761));
        Driver.report("hot", Driver.run2(2, 402));
        Driver.report("hot", Driver.run3(2, 5602));
        Driver.report("hot", Driver.run4(2, 5602));
        Driver.report("hot", Driver.run5(2, 5602));
        State.late = true;
        Driver.report("late", Driver.run1(0, 12));
        Driver.report("late", Driver.run2(0, 12));
        Driver.report("late", Driver.run3(0, 12));
        Driver.report("late", Driver.run4(0, 12));
        Driver.report("late", Driver.run5(0, 12));
        Driver.runSeed(args);
    }
}
