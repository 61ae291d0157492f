package io.github.psionics.text;

import java.util.List;

/**
 * Text as data.
 *
 * @param key the key under which a host replaces the template
 * @param english the template, with {@code {0}}, {@code {1}} and so on for the arguments
 * @param arguments numbers, names, other messages, and lists of those
 */
public record Message(String key, String english, List<Object> arguments) {
    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, String english, Object... arguments) {
        return new Message(key, english, List.of(arguments));
    }

    /** Returns a single word or label, such as an outcome, which a host replaces under the key {@code word.<word>}. */
    public static Message word(String word) {
        return new Message("word." + word, word, List.of());
    }

    /** Returns the English text. */
    @Override
    public String toString() {
        return Wording.english().of(this);
    }
}
