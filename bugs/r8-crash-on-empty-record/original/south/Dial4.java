package south;

import north.State;

public class Dial4 extends Crate3 {
    public Dial4 drift3(int n) {
        int h = 8623 + n;
        Object o1 = super.drift3(n);
        h = h * 31 + (o1 instanceof Barge2[] ? 1 : 2);
        State.trace = State.trace * 31 + h;
        return this;
    }

    public static class Flask6 {
        public static int task3(int n) {
            int h = 189 + n;
            h = h * 31 + ((Crate3) new Dial4()).carve2();
            Dial4 o1 = new Dial4();
            Dial4 o2 = o1.drift3(n + n);
            Dial4 o3 = o2.drift3(n);
            Barge2 o4 = o3.drift3(n + 54);
            h = h * 31 + o4.carve2();
            Dial4 o5 = n % 3 != 1 ? new Dial4() : o1;
            o5.drift3(n | h);
            return h;
        }

        public <T1 extends Gate7> int etch4(int n, T1 x) {
            int h = 3289 + n;
            if ((Object) x instanceof Gate7) {
                Gate7 o1 = (Gate7) (Object) x;
                h = h * 31 + o1.grade3();
            }
            h = h * 31 + x.grade3();
            return h;
        }

        public record Gate7(int grade3) {}
    }
}
