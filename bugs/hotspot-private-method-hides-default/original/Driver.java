import north.Barge13;
import north.Barge2;
import north.Crate14;
import north.Easel5;
import north.Firm4;
import north.Flask6;
import north.Lamp10;
import north.State;
import south.Crate3;
import south.Dial4;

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

    static int run1(int i) {
        return Barge2.task1(i);
    }

    static int run2(int i) {
        return Crate3.task2(i);
    }

    static int run3(int i) {
        return Easel5.task3(i, (i & 1) == 0 ? new Flask6() : new Flask6(), new Flask6());
    }

    static int run4(int i) {
        return Dial4.task4(i);
    }

    static int run5(int i) {
        return Flask6.task5(i);
    }

    static int run6(int i) {
        return Dial4.task6(i, (i & 1) != 0, (i & 1) == 0 ? new Barge2() : new Barge2());
    }

    static int run7(int i) {
        return Firm4.task7(i);
    }

    static int run8(int i) {
        return Lamp10.task8(i, (i & 1) == 0 ? new Barge13() : new Barge13(), new Crate14());
    }

    static int run9(int i) {
        return Barge2.task9(i, new Crate14());
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(1));
        Driver.report("once", Driver.run2(1));
        Driver.report("once", Driver.run3(1));
        Driver.report("once", Driver.run4(1));
        Driver.report("once", Driver.run5(1));
        Driver.report("once", Driver.run6(1));
        Driver.report("once", Driver.run7(1));
        Driver.report("once", Driver.run8(1));
        Driver.report("once", Driver.run9(1));
        Driver.runSeed(args);
    }
}
