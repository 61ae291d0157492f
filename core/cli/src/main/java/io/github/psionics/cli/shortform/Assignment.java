package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A word such as {@code actor.wis=14}: the key stands before the first equals sign, and the value after it. */
public record Assignment(String key, String value) {
    private static final int DEEPEST = 16;

    public static Assignment parse(String word) {
        int equals = word.indexOf('=');
        if (equals < 1) {
            throw new BadInputException("expected NAME=VALUE, but found " + Names.quote(word));
        }
        return new Assignment(word.substring(0, equals).strip(), word.substring(equals + 1));
    }

    /** Returns the description of a sheet, a step or the settings, with these words in place of what it said. */
    static Map<String, ?> over(Map<String, ?> described, List<Assignment> words) {
        return over(described, words, Assignment::typed);
    }

    static Map<String, ?> over(Map<String, ?> described, List<Assignment> words, Function<Assignment, Object> value) {
        Map<String, ?> changed = described;
        for (Assignment word : words) {
            List<String> path = List.of(word.key.split("\\.", -1));
            Limits.require(path.size(), DEEPEST, "parts in a dotted name");
            Map<String, ?> soFar = changed;
            changed = Members.at(word.key, () -> placed(value.apply(word), soFar, path));
        }
        return changed;
    }

    private static Map<String, ?> placed(Object value, @Nullable Object described, List<String> path) {
        Map<String, Object> copy = new LinkedHashMap<>(described == null ? Map.of() : Plain.object(described));
        String name = Names.find(path.get(0), copy.keySet()).getOrElse(path.get(0));
        copy.put(name, path.size() == 1 ? value : placed(value, copy.get(name), path.subList(1, path.size())));
        return copy;
    }

    public Typed typed() {
        return new Typed(value);
    }

    /** Returns the key's first part, before any dot. */
    String head() {
        return key.split("\\.", 2)[0];
    }

    boolean isDotted() {
        return key.indexOf('.') >= 0;
    }

    public boolean sets(String name) {
        return Named.same(key, name);
    }

    public boolean setsAnyOf(Collection<?> named) {
        return Names.has(key, named);
    }

    boolean startsWithAnyOf(Collection<?> named) {
        return Names.has(head(), named);
    }

    /** Returns what is left of it inside {@code prefix}, which is followed by a dot in the key. */
    Assignment inside(String prefix) {
        return new Assignment(key.substring(prefix.length() + 1), value);
    }
}
