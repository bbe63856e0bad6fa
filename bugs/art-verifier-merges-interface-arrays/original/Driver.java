import north.Crate3;
import north.Dial4;
import north.State;
import south.Anvil1;
import south.Barge2;
import south.Calm2;
import south.Gate7;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Greeters.main(args);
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
        return Host.task1(i, new Host(), (i & 1) != 0 ? new Host[] {new Host(), new Host()} : new Clerk[] {new Clerk(), new Clerk()});
    }

    static int run2(int i) {
        return Dial4.task2(i);
    }

    static int run3(int i) {
        return Calm2.task3(i, (i & 1) == 0, (i & 2) != 0 ? new Barge2() : new Barge2());
    }

    static int run4(int i) {
        return Crate3.task4(i, (i & 2) == 0 ? new Gate7() : new Gate7(), new Dial4(), new Anvil1());
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(args.length + 1));
        Driver.report("once", Driver.run2(args.length + 1));
        Driver.report("once", Driver.run3(args.length + 1));
        Driver.report("once", Driver.run4(args.length + 1));
        Driver.runSeed(args);
    }
}
