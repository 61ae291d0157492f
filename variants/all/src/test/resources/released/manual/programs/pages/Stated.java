package pages;

/** Checks a value that a page states beside an expression. */
final class Stated {
    private Stated() {}

    static void is(String stated, Object value) {
        Object plain = value instanceof io.vavr.control.Option<?> maybe ? maybe.get() : value;
        if (!plain.toString().replace(" / ", "/").equals(stated)) {
            throw new AssertionError("the manual says " + stated + ", but the program gives " + plain);
        }
    }
}
