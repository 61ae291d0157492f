package io.github.psionics.text;

/** A published text. Its id, such as {@code saga}, is the prefix of its message keys. */
public record Source(String id, String title) {
    /** The library itself, which defines the host's steps. */
    public static final Source LIBRARY = new Source("core", "Psionics");

    public Citation heading(String heading) {
        return new Citation(this, heading);
    }
}
