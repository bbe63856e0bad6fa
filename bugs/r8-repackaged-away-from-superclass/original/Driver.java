import north.Brisk1;
import north.Dial4;
import north.Hinge8;
import north.State;
import south.Calm2;
import south.Flask6;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Chains.main(args);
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
        return Brisk1.task1(i);
    }

    static int run2(int i) {
        return Chains.task2(i);
    }

    static int run3(int i) {
        return Brisk1.task3(i);
    }

    static int run4(int i) {
        return Dial4.task4(i);
    }

    static int run5(int i) {
        return Flask6.task5(i);
    }

    static int run6(int i) {
        return Hinge8.task6(i);
    }

    static int run7(int i) {
        return Calm2.task7(i, new Hinge8[] {new Hinge8(), (i & 1) == 0 ? new Hinge8() : new Hinge8()}, (i & 2) != 0 ? new Flask6() : new Flask6());
    }

    static int run8(int i) {
        return Calm2.task8(i);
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
        Driver.runSeed(args);
    }
}
