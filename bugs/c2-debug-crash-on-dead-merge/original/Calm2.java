public interface Calm2 {
    static int task3(int n, Anvil1 x, Anvil1 y, Anvil1 z) {
        int h = 5244 + n;
        Anvil1 o1 = new Words();
        h = h * 31 + ((Object) o1 instanceof Calm2 ? 1 : 2);
        Anvil1 o2 = Anvil1.depth2;
        if (o2 != null) {
            h = h * 31 + ((Object) o2 instanceof Anvil1 ? 1 : 2);
        }
        return h;
    }

    static int task7(int n, Calm2 x) {
        int h = 1293 + n;
        Dense3 o1 = new Crate3();
        h = h * 31 + ((Object) o1 instanceof Dense3 ? 1 : 2);
        Crate3 o2 = new Crate3();
        h = h * 31 + ((Object) o2 instanceof Crate3 ? 1 : 2);
        return h;
    }

    public static class Words extends Anvil1 implements Brisk1 {
        static final String[] WORDS = {"north", "east", "south", "west", "stay"};
        static int x;
        static int y;

        static int walk(String word, int distance) {
            switch (word) {
                case "north":
                    y += distance;
                    break;
                case "south":
                    y -= distance;
                    break;
                case "east":
                    x += distance;
                    {
                        int h = 4964 + distance;
                        Anvil1 o1 = new Anvil1();
                        h = h * 31 + ((Object) o1 instanceof Anvil1 ? 1 : 2);
                        Calm2 o2 = new Anvil1();
                        h = h * 31 + (o2 instanceof Anvil1 ? 1 : 2);
                        State.trace = State.trace * 31 + h;
                    }
                    break;
                case "west":
                    x -= distance;
                    break;
                default:
                    return word.indexOf('a');
            }
            return word.length();
        }

        public static void main(String[] args) {
            int letters = 0;
            for (int i = 0; i < 250; i++) {
                letters += walk(WORDS[i * 7 % WORDS.length], i % 9);
            }
            System.out.println(letters);
            System.out.println(x * 1000 + y);
        }

        Words[] bulk1;

        public static int task1(int n, Words[] x) {
            int h = 4197 + n;
            Words o1 = new Words();
            o1.bulk1 = new Words[] {o1, new Words()};
            Words[] a2 = o1.bulk1;
            if (a2 != null) {
                h = h * 31 + ((Object) a2 instanceof Words[] ? 1 : 2);
            }
            return h;
        }
    }
}
