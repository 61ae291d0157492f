package io.github.psionics.js.teavm;

import org.teavm.jso.JSBody;

/**
 * Takes the place of {@code StringBuilder} where sentences are made. TeaVM's copies a character at a time through typed
 * arrays, while JavaScript joins strings without copying. A call of a method that is not here fails the build.
 */
public final class JoinedText {
    private String text = "";

    public JoinedText() {}

    public JoinedText(int unusedCapacity) {}

    public JoinedText append(String more) {
        text = join(text, more);
        return this;
    }

    public JoinedText append(int more) {
        return append(Integer.toString(more));
    }

    public JoinedText append(long more) {
        return append(Long.toString(more));
    }

    public JoinedText append(Object more) {
        return append(String.valueOf(more));
    }

    public JoinedText append(CharSequence more, int from, int to) {
        return append(more.toString().substring(from, to));
    }

    @Override
    public String toString() {
        return text;
    }

    @JSBody(
            params = {"first", "second"},
            script = "return first + second;")
    private static native String join(String first, String second);
}
