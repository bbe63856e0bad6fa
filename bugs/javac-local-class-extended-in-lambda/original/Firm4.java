public interface Firm4 {
    default int etch4() {
        int h = 6541;
        try {
            if (State.late) {
                throw new IllegalStateException();
            }
            h += 85;
        } catch (Fault1 e1) {
            e1.depth2 = h;
            h = h * 31 + e1.depth2;
            h += 94;
        } catch (RuntimeException e2) {
            h += 56;
        }
        return h;
    }
}
