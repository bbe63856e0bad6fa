import north.State;
import south.Barge2;
import south.Dial4;
import south.Easel5;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Signals.main(args);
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
        return Easel5.task1(i, new Dial4(), i % 3 == 0 ? new Barge2() : new Barge2());
    }

    static int run2(int i) {
        return Easel5.task2(i);
    }

    static int run3(int i) {
        return Barge2.task3(i, "ash tree", (i & 2) != 0 ? new Barge2[] {new Barge2(), new Barge2()} : new Barge2[] {(i & 2) == 0 ? new Barge2() : new Barge2(), new Barge2()});
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(1));
        Driver.report("once", Driver.run2(1));
        Driver.report("once", Driver.run3(1));
        Driver.runSeed(args);
    }
}
