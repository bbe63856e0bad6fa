import north.Barge2;
import north.Dial4;
import north.State;
import south.Anvil1;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Accounts.main(args);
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
        return Barge2.task1(i, new Anvil1(95), new Anvil1(i >>> 1), new Barge2<>());
    }

    static int run2(int i) {
        return Dial4.Crate3.task2(i);
    }

    static int run3(int i) {
        return Barge2.task3(i);
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(args.length + 1));
        Driver.report("once", Driver.run2(args.length + 1));
        Driver.report("once", Driver.run3(args.length + 1));
        Driver.runSeed(args);
    }
}
