package io.github.psionics;

import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.Collection;

/** Something with a name that users see. An enum implements it where its constants' names will not do. */
public interface Named {
    String id();

    /** Returns the name that users see: a {@code Named}'s id, an enum constant in kebab case, or else the text. */
    static String idOf(Object thing) {
        return Names.of(thing);
    }

    /** Returns the form in which names are compared: trimmed, in lower case, and with accents composed. */
    static String fold(String name) {
        return Names.fold(name);
    }

    /** Returns a user's text in quotes for an error message, cut short if it is long. */
    static String quote(String text) {
        return Names.quote(text);
    }

    /** Tells whether two names are the same in any letter case. */
    static boolean same(String first, String second) {
        return first.equals(second) || fold(first).equals(fold(second));
    }

    /** Returns the candidate that has this name in any letter case, if there is one. */
    static <T> Option<T> find(String name, Collection<? extends T> candidates) {
        return Names.find(name, candidates);
    }

    /**
     * Returns the candidate that has this name in any letter case.
     *
     * @param what the sort of thing sought, for the error
     * @throws BadInputException if there is none, suggesting the nearest
     */
    static <T> T pick(String what, String name, Collection<? extends T> candidates) {
        return Names.pick(what, name, candidates);
    }
}
