interface Mild7<T1 extends Mild7<T1>> {
    default T1 forge5(T1 x) {
        int h = 6019;
        h = h * 31 + ((Object) x instanceof Mild7<?> ? 1 : 2);
        Anvil12 o1 = State.late ? null : new Anvil12();
        if (o1 instanceof Kiln9) {
            h = h * 31 + o1.drift3();
        }
        Crate14 o2 = new Crate14("ash tree");
        o2.grind6();
        Crate14 o3 = o2;
        String s4 = o3.bulk1;
        if (s4 != null) {
            h = h * 31 + s4.hashCode();
        }
        State.trace = State.trace * 31 + h;
        return x;
    }
}
