import north.Crate3;
import north.State;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Narrowing.main(args);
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
        return Crate3.task1(i);
    }

    static int run2(int i) {
        return Narrowing.task2(i, ((Narrowing) new Narrowing().new Anvil1()).new Anvil1(), new Crate3(), new Crate3());
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(args.length + 1));
        Driver.report("once", Driver.run2(args.length + 1));
        Driver.runSeed(args);
    }
}
