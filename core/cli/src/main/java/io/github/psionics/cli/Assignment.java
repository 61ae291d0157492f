package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A word such as {@code actor.wis=14}.
 *
 * @param key what stands before the first equals sign
 * @param value what stands after it
 */
record Assignment(String key, String value) {
    private static final int DEEPEST = 16;

    static Assignment parse(String word) {
        int equals = word.indexOf('=');
        if (equals < 1) {
            throw new BadInputException("expected NAME=VALUE, but found " + Names.quote(word));
        }
        return new Assignment(word.substring(0, equals).strip(), word.substring(equals + 1));
    }

    /** Returns the key's first part, before any dot. */
    String head() {
        return key.split("\\.", 2)[0];
    }

    boolean isDotted() {
        return key.indexOf('.') >= 0;
    }

    boolean sets(String name) {
        return Names.fold(key).equals(Names.fold(name));
    }

    /** Returns what is left of it inside {@code prefix}, which is followed by a dot in the key. */
    Assignment inside(String prefix) {
        return new Assignment(key.substring(prefix.length() + 1), value);
    }

    /** Sets the value in plain data, following the dots of the key and replacing what was there. */
    void applyTo(Map<String, Object> data) {
        String[] path = key.split("\\.", -1);
        Limits.require(path.length, DEEPEST, "parts in a dotted name");
        Map<String, Object> object = data;
        try {
            for (int depth = 0; depth < path.length - 1; depth++) {
                object = open(object, path[depth]);
            }
        } catch (BadInputException error) {
            throw error.at(key);
        }
        put(object, path[path.length - 1], new Typed(value));
    }

    /** Replaces a member with a copy of it that can be changed, which is empty if there was none. */
    static Map<String, Object> open(Map<String, Object> data, String name) {
        Map<String, Object> copy = new LinkedHashMap<>();
        get(data, name).forEach(old -> copy.putAll(Plain.object(old)));
        put(data, name, copy);
        return copy;
    }

    /** Reads a member, in whatever letter case it was written. */
    static Option<Object> get(Map<String, ?> data, String name) {
        return Names.find(name, data.keySet()).flatMap(key -> Option.<Object>of(data.get(key)));
    }

    static void put(Map<String, Object> data, String name, Object value) {
        data.put(Names.find(name, data.keySet()).getOrElse(name), value);
    }

    static void remove(Map<String, Object> data, String name) {
        Names.find(name, data.keySet()).forEach(data::remove);
    }
}
