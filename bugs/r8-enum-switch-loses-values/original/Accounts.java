/** A hierarchy of checked exceptions, thrown rarely, with a finally block. */
@SuppressWarnings("serial") class Refused extends Exception {}

@SuppressWarnings("serial") class Overdrawn extends Refused {
    final long missing;

    Overdrawn(long missing) {
        this.missing = missing;
    }
}
