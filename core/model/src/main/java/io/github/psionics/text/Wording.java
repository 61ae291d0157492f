package io.github.psionics.text;

import io.github.psionics.dice.Dice;
import io.github.psionics.plain.Names;
import java.util.List;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns messages into text: English, or a host's own templates from a resource bundle. A key that the bundle lacks
 * stays English. Numbers are written the same way in every locale.
 */
public final class Wording {
    private static final int USUAL_LENGTH = 128;
    private static final Wording ENGLISH = new Wording(null, UnaryOperator.identity());

    private final @Nullable ResourceBundle bundle;
    private final UnaryOperator<String> escape;

    private Wording(@Nullable ResourceBundle bundle, UnaryOperator<String> escape) {
        this.bundle = bundle;
        this.escape = escape;
    }

    public static Wording english() {
        return ENGLISH;
    }

    /** Returns the wording that prefers this bundle's templates. */
    public static Wording from(ResourceBundle bundle) {
        return new Wording(bundle, UnaryOperator.identity());
    }

    /** Returns this wording with each textual argument, such as a creature's name, passed through {@code escape}. */
    public Wording escaping(UnaryOperator<String> escape) {
        return new Wording(bundle, escape);
    }

    public String of(Message message) {
        StringBuilder text = new StringBuilder(USUAL_LENGTH);
        append(text, message);
        return text.toString();
    }

    private void append(StringBuilder text, Object argument) {
        if (argument instanceof Message message) {
            fill(text, message);
        } else if (!(argument instanceof String || argument instanceof Number) && argument instanceof List<?> list) {
            for (int index = 0; index < list.size(); index++) {
                // A message in a list brings its own separator.
                text.append(index == 0 || list.get(index) instanceof Message ? "" : ", ");
                append(text, list.get(index));
            }
        } else {
            text.append(
                    argument instanceof Number || argument instanceof Dice
                            ? argument.toString()
                            : escape.apply(Names.of(argument)));
        }
    }

    private void fill(StringBuilder text, Message message) {
        String key = message.key();
        String template = bundle != null && bundle.containsKey(key) ? bundle.getString(key) : message.english();
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            int index = template.startsWith("}", open + 2) ? Character.digit(template.charAt(open + 1), 10) : -1;
            if (index >= 0 && index < message.arguments().size()) {
                append(text.append(template, done, open), message.arguments().get(index));
                done = open + 3;
            }
        }
        text.append(template, done, template.length());
    }
}
