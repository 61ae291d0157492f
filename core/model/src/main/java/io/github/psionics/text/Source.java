package io.github.psionics.text;

/**
 * A published text.
 *
 * @param id the prefix of its message keys, such as {@code saga}
 * @param title its published title
 */
public record Source(String id, String title) {
    /** The library itself, which defines the host's steps. */
    public static final Source LIBRARY = new Source("core", "Psionics");

    public Citation heading(String heading) {
        return new Citation(this, heading);
    }
}
