package north;

import south.Dial4;
import south.Easel5;

public interface Calm2 {
    default int etch4(int n, Dial4 x) {
        int h = 8681 + n;
        Brisk1 o1 = x.depth2();
        h = h * 31 + (o1 instanceof Barge2 ? 1 : 2);
        Calm2 o2 = State.late ? new Easel5() : this;
        if (o2 instanceof Easel5) {
            Easel5 o3 = (Easel5) o2;
            h = h * 31 + ((Object) o3 instanceof Easel5 ? 1 : 2);
            Easel5 o4 = java.util.Collections.singletonMap(1, o3).get(1);
            h = h * 31 + ((Object) o4 instanceof Easel5 ? 1 : 2);
            if ((Object) o4 instanceof Easel5) {
                Easel5 o5 = (Easel5) (Object) o4;
                h = h * 31 + ((Object) o5 instanceof Easel5 ? 1 : 2);
            }
        }
        if ((Object) o2 instanceof Calm2) {
            Calm2 o6 = (Calm2) (Object) o2;
            h = h * 31 + (o6 instanceof Easel5 ? 1 : 2);
            float[] a7 = new float[4];
            a7[h & 3] += switch (n & 1) {
                case 0 -> {
                    yield n;
                }
                default -> {
                    try {
                        int k8 = (n & 31) == 1 ? -1 : 0;
                        h = h * 31 + new int[k8].length;
                        h += 88;
                    } catch (ClassCastException e9) {
                        h += 3;
                    } catch (RuntimeException e10) {
                        h += 32;
                    }
                    yield n;
                }
            };
            h = h * 31 + (int) a7[h & 3];
        }
        return h;
    }

    static int task4(int n, Dial4 x, Dial4 y) {
        int h = 323 + n;
        if (State.late) {
            Dial4 o1 = new Dial4(33, new Barge2());
            Dial4 o2 = new Dial4(75, new Barge2());
            Dial4 o3 = (h & 2) == 0 ? o1 : o2;
            Calm2 o4 = new Easel5();
            h = h * 31 + o4.etch4(94 >>> 1, o2);
            Brisk1 o5 = o1.depth2();
            h = h * 31 + (o5 instanceof Crate3 ? 1 : 2);
            Brisk1 o6 = o2.depth2();
            h = h * 31 + (o6 instanceof Barge2 ? 1 : 2);
        }
        Anvil1 o7 = n % 3 != 1 ? (h % 3 != 1 ? new Barge2() : new Crate3()) : new Crate3();
        h = h * 31 + o7.drift3(n & 66, o7);
        Brisk1 o8 = State.late ? new Crate3() : o7;
        if ((Object) o8 instanceof Brisk1) {
            Brisk1 o9 = (Brisk1) (Object) o8;
            h = h * 31 + (o9 instanceof Anvil1 ? 1 : 2);
        }
        return h;
    }
}
