package io.github.psionics.text;

import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import java.util.List;

/**
 * Text as data.
 *
 * @param key the key under which a host replaces the template
 * @param english the template, with {@code {0}}, {@code {1}} and so on for the arguments
 * @param arguments numbers, names, other messages, and lists of those
 */
public record Message(String key, String english, List<Object> arguments) {
    /** Copies the arguments. */
    public Message {
        arguments = List.copyOf(arguments);
    }

    /** Returns a message. */
    public static Message of(String key, String english, Object... arguments) {
        return new Message(key, english, List.of(arguments));
    }

    /** Returns a single word or label, such as an outcome, which a host replaces under the key {@code word.<word>}. */
    public static Message word(String word) {
        return new Message("word." + word, word, List.of());
    }

    /** Returns this message with a question mark for each number and each roll among its arguments. */
    public Message withoutFigures() {
        return new Message(key, english, arguments.stream().map(Message::hidden).toList());
    }

    private static Object hidden(Object argument) {
        if (argument instanceof Message message) {
            return message.withoutFigures();
        }
        if (argument instanceof List<?> list) {
            return list.stream().map(Message::hidden).toList();
        }
        return argument instanceof Number || argument instanceof Dice || argument instanceof Formula ? "?" : argument;
    }

    /** Returns the English text. */
    @Override
    public String toString() {
        return Wording.english().of(this);
    }
}
