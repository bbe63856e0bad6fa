import north.Anvil1;
import north.Barge13;
import north.Crate14;
import north.State;
import south.Barge2;
import south.Crate3;
import south.Dial4;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Rings.main(args);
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
        return Crate3.task2(i, new Dial4(), new Crate3.Easel5());
    }

    static int run3(int i) {
        return Anvil1.task3(i);
    }

    static int run4(int i) {
        return Crate14.task4(i, new Barge13(), new Barge13());
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(1));
        Driver.report("once", Driver.run2(1));
        Driver.report("once", Driver.run3(1));
        Driver.report("once", Driver.run4(1));
        Driver.runSeed(args);
    }
}
