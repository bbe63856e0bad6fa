import north.Barge2;
import north.State;
import south.Calm2;

/** A switch on strings, and string intrinsics. */
public class Words implements Calm2 {
    static final String[] WORDS = {"north", "east", "south", "west", "stay"};
    static int x;
    static int y;

    static int walk(String word, int distance) {
        switch (word) {
            case "north":
                y += distance;
                {
                    int h = 7539 + distance;
                    Calm2 o1 = new Words();
                    h = h * 31 + (o1 instanceof Words ? 1 : 2);
                    State.trace = State.trace * 31 + h;
                }
                break;
            case "south":
                y -= distance;
                break;
            case "east":
                x += distance;
                break;
            case "west":
                {
                    int h = 838 + distance;
                    Barge2 o1 = new Barge2();
                    h = h * 31 + ((Object) o1 instanceof Barge2 ? 1 : 2);
                    Barge2 o2 = new Barge2(distance, o1);
                    h = h * 31 + ((Object) o2 instanceof Barge2 ? 1 : 2);
                    Barge2 o3 = new Barge2(63 / 7, o1);
                    Barge2 o4 = new Barge2(distance, o3);
                    Barge2 o5 = distance % 3 != 0 ? o3 : o4;
                    h = h * 31 + ((Object) o5 instanceof Barge2 ? 1 : 2);
                    for (int i6 = 2; i6 > 0; i6--) {
                        Barge2 o7 = new Barge2(6, o5);
                        h = h * 31 + ((Object) o7 instanceof Barge2 ? 1 : 2);
                        h = h * 31 + Math.floorMod(11, 7);
                        h = h * 31 + ("ash".trim().isEmpty() ? 1 : 2);
                    }
                    h = h * 31 + ((Object) o3 instanceof Barge2 ? 1 : 2);
                    h = h * 31 + ((Object) o4 instanceof Barge2 ? 1 : 2);
                    State.trace = State.trace * 31 + h;
                }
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
}
