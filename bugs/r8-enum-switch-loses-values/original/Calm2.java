interface Calm2<T2 extends Calm2<T2>> {
    default int forge5(T2 x) {
        int h = 9868;
        h = h * 31 + ((Object) x instanceof Barge2 ? 1 : 2);
        h = h * 31 + switch (h & 1) {
            case 0 -> {
                Barge2 o1 = Barge2.BERYL2;
                if ((Object) o1 instanceof Calm2<?>) {
                    Calm2<?> o2 = (Calm2<?>) (Object) o1;
                    h = h * 31 + ((Object) o2 instanceof Calm2<?> ? 1 : 2);
                }
                yield 79;
            }
            default -> {
                yield h;
            }
        };
        return h;
    }
}
