import north.Anvil1;
import north.State;
import south.Dial4;
import south.Mast11;

public class Driver {
    static void report(String phase, int sum) {
        System.out.println(new StringBuilder(phase).append(' ').append(sum).append(' ').append(State.trace));
    }

    static void runSeed(String[] args) {
        try {
            Xorshift.main(args);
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
        return Xorshift.task1(i, new Xorshift[] {new Xorshift(), new Xorshift()}, new Xorshift());
    }

    static int run2(int i) {
        return Anvil1.task2(i);
    }

    static int run3(int i) {
        return Dial4.Flask6.task3(i);
    }

    static int run4(int i) {
        return Anvil1.task4(i, new Dial4.Flask6.Gate7[] {new Dial4.Flask6.Gate7(39), new Dial4.Flask6.Gate7(i * i)});
    }

    static int run5(int i) {
        return Mast11.task5(i);
    }

    public static void main(String[] args) {
        Driver.report("once", Driver.run1(args.length + 1));
        Driver.report("once", Driver.run2(args.length + 1));
        Driver.report("once", Driver.run3(args.length + 1));
        Driver.report("once", Driver.run4(args.length + 1));
        Driver.report("once", Driver.run5(args.length + 1));
        Driver.runSeed(args);
    }
}
