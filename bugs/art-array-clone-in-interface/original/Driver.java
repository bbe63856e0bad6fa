import north.Anvil12;
import north.Barge2;
import north.Crate14;
import north.Dial15;
import north.Easel5;
import north.Flask6;
import north.Hinge8;
import north.Lamp10;
import north.State;
import south.Barge13;
import south.Brisk1;
import south.Easel16;
import south.Gate7;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Doubler.main(args);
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
        return Step.task1(i, new Doubler());
    }

    static int run2(int i) {
        return Easel5.task2(i, new Flask6());
    }

    static int run3(int i) {
        return Brisk1.task3(i);
    }

    static int run4(int i) {
        return Flask6.task4(i, new Flask6(), new Flask6());
    }

    static int run5(int i) {
        return Gate7.task5(i, new Barge2(), (i & 1) == 0 ? new Flask6() : new Flask6());
    }

    static int run6(int i) {
        return Easel5.task6(i);
    }

    static int run7(int i) {
        return Hinge8.task7(i);
    }

    static int run8(int i) {
        return Lamp10.task8(i);
    }

    static int run9(int i) {
        return Barge13.task9(i);
    }

    static int run10(int i) {
        return Crate14.task10(i, (i & 2) != 0 ? new Barge13() : new Barge13(), new Anvil12());
    }

    static int run11(int i) {
        return Barge13.task11(i);
    }

    static int run12(int i) {
        return Easel16.task12(i);
    }

    static int run13(int i) {
        return Dial15.task13(i, new Crate14(), new Easel16(76));
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(args.length + 1));
        Driver.report("once", Driver.run2(args.length + 1));
        Driver.report("once", Driver.run3(args.length + 1));
        Driver.report("once", Driver.run4(args.length + 1));
        Driver.report("once", Driver.run5(args.length + 1));
        Driver.report("once", Driver.run6(args.length + 1));
        Driver.report("once", Driver.run7(args.length + 1));
        Driver.report("once", Driver.run8(args.length + 1));
        Driver.report("once", Driver.run9(args.length + 1));
        Driver.report("once", Driver.run10(args.length + 1));
        Driver.report("once", Driver.run11(args.length + 1));
        Driver.report("once", Driver.run12(args.length + 1));
        Driver.report("once", Driver.run13(args.length + 1));
        Driver.runSeed(args);
    }
}
